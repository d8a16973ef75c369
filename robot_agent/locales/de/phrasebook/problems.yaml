# What is wrong with a field, by its name.
to: Bitte auswählen, für wen es ist.
list: Bitte der Liste einen kurzen Namen geben.
what: Bitte hier etwas eintragen.
due: Bitte Tag und Uhrzeit wählen.
repeat: Bitte auswählen, wie oft.
has_passed: Diese Zeit ist vorbei. Bitte eine spätere wählen.
too_long: Das ist zu lang. Bitte kürzen.
unreadable: Das war nicht zu lesen. Bitte die Seite neu laden und noch einmal versuchen.
gone: Das gibt es nicht mehr.
link: Dieser Link funktioniert nicht. Bitte nach einem neuen fragen.
