message: Send a message
reminder: Add a reminder
medicine: Add a medicine
entry: Add to a list
to: For
list: List
what: "{{ {'message': 'Message', 'reminder': 'What', 'medicine': 'Name of the medicine', 'entry': 'What to add'}[form] }}"
due: "{{ 'Next dose' if form == 'medicine' else 'When' }}"
repeat: Repeat
once: Just once
daily: Every day
weekdays: On weekdays
weekends: At weekends
weekly: Every week
fortnightly: Every two weeks
monthly: Every month
as_now: As it does now
submit: "{{ 'Send' if form == 'message' else 'Save' }}"
close: Close
"yes": "Yes"
saved: Done.
