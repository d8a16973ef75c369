goal: "{{ ('Ein neues Ziel: ' ~ wish) | sentence }}"
unserved: Keine meiner Fähigkeiten dient diesem Ziel, also bleibt mein Plan.
question: Ich möchte gern wissen{{ what | told }}.
word: "{{ 'Ich erinnere ' ~ (what | linked) if is_reminder else 'Ich wollte sagen' ~ (what | told) }}."
check: Ich wollte einmal vorbeischauen. Ist alles in Ordnung?
