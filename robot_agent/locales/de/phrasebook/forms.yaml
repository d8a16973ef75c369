message: Nachricht senden
reminder: Erinnerung anlegen
medicine: Medikament eintragen
entry: Auf eine Liste setzen
to: Für
list: Liste
what: "{{ {'message': 'Nachricht', 'reminder': 'Woran', 'medicine': 'Name des Medikaments', 'entry': 'Eintrag'}[form] }}"
due: "{{ 'Nächste Einnahme' if form == 'medicine' else 'Wann' }}"
repeat: Wiederholung
once: Nur einmal
daily: Jeden Tag
weekdays: Werktags
weekends: Am Wochenende
weekly: Jede Woche
fortnightly: Alle zwei Wochen
monthly: Jeden Monat
as_now: Wie bisher
submit: "{{ 'Senden' if form == 'message' else 'Speichern' }}"
close: Schließen
"yes": Ja
saved: Erledigt.
