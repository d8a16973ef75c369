stranded: >-
  {{ name }} steckt {{ room | inside }} fest und erreicht die Ladestation nicht. Der Akku steht bei {{ "%.0f" | format(100 * level) }} Prozent.
cut_off: Ich komme nicht zu meiner Ladestation. Der Weg ist versperrt, oder sie nimmt mich nicht an. Kann mir jemand helfen?
battery_low: Mein Akku ist fast leer, ich fahre zur Ladestation.
plugged_in: Ich muss losfahren, hänge aber am Kabel. Kann mich bitte jemand ausstecken?
sound_check: Hallo, ich bin {{ name }}. Wer mich hört, sage bitte etwas.
knock: Hallo? Ist jemand {{ room | inside }}?
