verbatim: "{{ text }}"
