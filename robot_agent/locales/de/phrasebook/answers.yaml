general: "Das ist Allgemeinwissen und nichts, was ich hier gehört habe: {{ text | sentence }}"
