# How the requests of other programs are remembered.
remind: Erinnere mich {{ when }} {{ what | linked }}.
agenda: Was steht {{ when }} an?
add: Setz {{ entries | listed }} auf die {{ name | list_name }}.
message_form: "Sag {{ filled.to }}: {{ what }}"
reminder_form: Erinnere {{ filled.to }} {{ what | linked }}.
medicine_form: Erinnere {{ filled.to }} {{ what | linked }}.
entry_form: Setz {{ what }} auf die {{ filled.list | list_name }}.
to_take: "{{ words }} zu nehmen"
as_request: "Erinnere mich jeden Tag um neun daran: {{ words }}."
