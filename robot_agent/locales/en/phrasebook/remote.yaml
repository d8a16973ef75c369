# How the requests of other programs are remembered.
remind: Remind me {{ when }} {{ what | linked }}.
agenda: What is on {{ when }}?
add: Put {{ entries | listed }} on the {{ name }} list.
