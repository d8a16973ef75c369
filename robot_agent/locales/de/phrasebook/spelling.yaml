spelt: "{{ word | capitalised }} schreibt man {{ letters | map('replace', 'SS', 'Eszett') | join(', ') }}."
ask_word: Welches Wort soll ich buchstabieren?
too_long: Das ist mir zum Buchstabieren zu lang. Bitte immer nur ein Wort.
