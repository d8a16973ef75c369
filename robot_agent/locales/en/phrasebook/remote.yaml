# How the requests of other programs are remembered.
remind: Remind me {{ when }} {{ what | linked }}.
agenda: What is on {{ when }}?
add: Put {{ entries | listed }} on the {{ name }} list.
message_form: "Tell {{ filled.to }}: {{ what }}"
reminder_form: Remind {{ filled.to }} {{ what | linked }}.
medicine_form: Remind {{ filled.to }} {{ what }}.
entry_form: Put {{ what }} on the {{ filled.list }} list.
to_take: to take the {{ words }}
as_request: Remind me every day at nine to {{ words[0] | lower }}{{ words[1:] }}.
