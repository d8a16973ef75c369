# With no language model, small talk gets one of each pair of lists, by the kind of remark.
glad: [Das hört man gern., Wie schön., Was für eine gute Nachricht., Das freut mich., Das klingt gut., Wunderbar., Da kommt Freude auf.]
glad_more: ["Was war das Schönste daran?", "Wird das gefeiert?", "Wer weiß es schon?", "«Erzählst du|Erzählen Sie» mir mehr?", "Wie kam es dazu?", "War das zu erwarten?", "Wie fühlt sich das an?"]
sad: [Das tut mir leid., Das klingt schwer., "Ach, wie schade.", Das ist bestimmt nicht leicht., Das ist viel auf einmal., "Oje, das ist bitter.", "Ich wünschte, es wäre anders."]
sad_more: ["«Möchtest du|Möchten Sie» darüber reden?", "Wie «kommst du|kommen Sie» damit zurecht?", "Was würde den Tag etwas besser machen?", "Gibt es jemanden, mit dem «du sprechen möchtest|Sie sprechen möchten»?", "Wie lange geht das schon so?", "Was ist passiert?"]
worried: [Da macht man sich natürlich Gedanken., Das kann ich verstehen., Das klingt nach einer Last., "Kein Wunder, dass das unruhig macht.", Das Warten ist oft das Schlimmste., "Daran sieht man, wie wichtig es ist."]
worried_more: ["Was macht «dir|Ihnen» am meisten Sorgen?", "Würde es helfen, darüber zu sprechen?", "Was würde «dir|Ihnen» Sicherheit geben?", "Was beruhigt «dich|Sie» sonst?", "Wer könnte dabei sein?"]
lonely: ["Das klingt einsam. Gut, dass ich es weiß.", Stille Tage können lang werden., Das tut mir leid. Jeder braucht Gesellschaft., "Das ist schwer. Ich bin da, und ich mag unsere Gespräche.", "Es drückt, wenn niemand da ist."]
lonely_more: ["Gibt es jemanden, den «du gern anrufen würdest|Sie gern anrufen würden»?", "Wer fehlt «dir|Ihnen» am meisten?", "Wollen wir ein wenig reden?", "Von wem «würdest du|würden Sie» gern hören?", "Was hat die Tage früher ausgefüllt?"]
liking: [Gut zu wissen., Das merke ich mir., Daran werde ich denken., Das ist eine klare Meinung., Wieder etwas gelernt., So lerne ich «deinen|Ihren» Geschmack kennen.]
liking_more: ["War das schon immer so?", "Woran liegt das?", "Wie hat das angefangen?", "Geht es noch jemandem in der Familie so?", "Seit wann ist das so?"]
past: [Von dieser Zeit höre ich gern., Was für eine Erinnerung., Danke fürs Erzählen., Das sollte man nicht vergessen., Damals war vieles anders., Ich kann es mir fast vorstellen.]
past_more: ["Woran «erinnerst du dich|erinnern Sie sich» noch?", "Wer war damals dabei?", "Wie war das?", "«Denkst du|Denken Sie» oft daran?", "Wie ging es weiter?", "Wie alt «warst du|waren Sie» da?"]
plain: [Verstehe., Ach so., Interessant., Aha., Danke fürs Erzählen., Das wusste ich nicht., Na so etwas., Das gibt zu denken.]
plain_more: ["Was «hältst du|halten Sie» davon?", "Wie geht es «dir|Ihnen» damit?", "Und dann?", "Was beschäftigt «dich|Sie» sonst?", "Wie war der übrige Tag?", "Ist das oft so?", "Wie «kommst du|kommen Sie» darauf?"]
question: [Als Roboter habe ich damit keine Erfahrung., So etwas darf ein Roboter nicht ausprobieren., Dazu hatte ich noch nie Gelegenheit., Ich frage lieber als zu antworten., Da bin ich überfragt., Ich kenne fast nur dieses Haus.]
question_more: ["Wie ist es bei «dir|Ihnen»?", "Was «würdest du|würden Sie» sagen?", "Was «meinst du|meinen Sie» selbst?", "Warum «fragst du|fragen Sie»?"]

opener:
  - "{{ person }}, ich dachte, ich leiste «dir|Ihnen» Gesellschaft. Wie war der Tag?"
  - "{{ person }}, «magst du|mögen Sie» etwas Gesellschaft? Was ging «dir|Ihnen» heute durch den Kopf?"
  - "{{ person }}, ich komme auf einen Plausch vorbei. Was war heute das Beste?"
  - "{{ person }}, darf ich ein wenig bleiben? Was «hast du|haben Sie» heute gemacht?"
  - "{{ person }}, hier bin ich, falls «du reden magst. Worauf freust du dich|Sie reden mögen. Worauf freuen Sie sich» gerade?"
  - "{{ person }}, ich hätte Zeit zum Reden oder für ein Ratespiel. Was wäre «dir|Ihnen» lieber?"
  - "{{ person }}, vielleicht tut Gesellschaft gut. An wen «denkst du|denken Sie» in letzter Zeit?"
  - "{{ person }}, wollen wir ein bisschen zusammensitzen? Wie geht es «dir|Ihnen»?"
brushed_off: [Gut. Ich lasse «dich|Sie» in Ruhe., Natürlich. Ich bin still., "Verstanden. «Ruf|Rufen Sie» mich, wenn etwas ist."]
seclusion: >-
  Verstanden. Ich {{ 'fahre' if rule.room else 'störe ' ~ (rule.person | you(listener, 'acc')) }}
  {%- if rule.last_day %} {{ rule.last_day | day(today) }}{% elif rule.weekdays == (0, 1, 2, 3, 4) %} werktags
  {%- elif rule.weekdays %} jeden {{ rule.weekdays | map("weekday") | listed }}{% endif %}
  {%- if rule.start != rule.end %} {{ "von " ~ rule.start | clock ~ " " if rule.start.hour or rule.start.minute }}bis {{ rule.end | clock }}{% endif %}
  nicht{{ ' ' ~ (rule.room | into) if rule.room }}, außer ich werde gebraucht.

about_the_past:
  - Wo «bist du|sind Sie» aufgewachsen?
  - Was war «deine|Ihre» erste Arbeit?
  - Was «hast du|haben Sie» als Kind gespielt?
  - Wer war in der Schule «dein|Ihr» bester Freund?
  - Was gab es bei «euch|Ihnen» an Festtagen zu essen?
  - An welche Reise «denkst du|denken Sie» am liebsten zurück?
  - Zu welcher Musik «hast du|haben Sie» früher getanzt?
  - Von wem «hast du|haben Sie» am meisten gelernt?
  - Was «wolltest du|wollten Sie» als Kind werden?
  - Wie waren «deine|Ihre» Großeltern?
  - Was war das schönste Geschenk, das «du je bekommen hast|Sie je bekommen haben»?
  - Worauf «hast du|haben Sie» zum ersten Mal gespart?
  - Welchen Ort «würdest du|würden Sie» gern wiedersehen?
  - Welcher Geruch erinnert «dich|Sie» an früher?

out_of_jokes: Für diese Woche sind mir die Witze ausgegangen. Kennt hier jemand einen?
joke:
  - Ich wollte das Treppensteigen lernen. Über die erste Stufe bin ich nie hinausgekommen.
  - Warum ist der Roboter nie beleidigt? Er ist zwar oft geladen, aber nie nachtragend. Ihm fehlen die Arme.
  - Der Wasserkocher und ich hatten Streit. Er hat gekocht, und ich habe ihn abkühlen lassen.
  - Warum weiß der Flur immer alles? Bei ihm läuft alles durch.
  - Ich habe den Kalender gefragt, wie es ihm geht. Er sagt, seine Tage sind gezählt.
  - Warum hat der Teelöffel so viele Freunde? Er ist einfach rührend.
  - Die Uhr wollte einen freien Tag. Sie hatte es satt, dauernd aufgezogen zu werden.
  - Warum gewinnt die Lampe jedes Quiz? Ihr geht immer ein Licht auf.
  - Der Kühlschrank redet nicht mehr mit mir. Unser Verhältnis ist merklich abgekühlt.
  - Ich habe dem Teppich ein Geheimnis erzählt. Er hat es gleich unter sich gekehrt.
out_of_stories: Für diese Woche sind mir die Geschichten ausgegangen. Ich höre aber gern eine.
story:
  - >-
    Diese ist ausgedacht. Ein Fährmann verlor im dichten Nebel die Richtung. Da fing am Ufer eine alte Frau an, ihre Teppiche zu klopfen, obwohl sie längst
    sauber waren. Er ruderte dem Klopfen nach, und seitdem fährt sie umsonst.
  - >-
    Es war einmal ein Apfelbaum, der trug nur einen einzigen Apfel und schämte sich. Doch weil es nur einer war, teilten ihn die Kinder ganz genau und aßen ganz
    langsam. Von keinem anderen Apfel haben sie je so lange erzählt.
  - >-
    Hier ist ein kleines Märchen. Ein Igel wollte einmal Schnee sehen und verschlief ihn jedes Jahr. Da hob ihm die Amsel eine Handvoll im Schatten der Mauer auf,
    bis in den März. Er fand ihn kalt, und er war sehr zufrieden.
  - >-
    Es war einmal ein Briefträger, der brachte einem einsamen Mann jeden Tag eine leere Karte. Eines Tages schrieb der Mann etwas darauf und gab sie zurück.
    Heute spielen die beiden jeden Donnerstag Schach.

game_begins: "Spielen wir. Ich gebe einen Hinweis, und «du rätst|Sie raten» das Wort. Mit „das reicht“ hören wir auf. {{ clue }} Was bin ich?"
game_hint: ["Das nicht. Noch ein Hinweis: {{ clue }} Was bin ich?", "Nicht ganz. Vielleicht so: {{ clue }} Was bin ich?"]
game_right: ["Ja, {{ word }}!", "{{ word }} ist richtig!", "Genau, {{ word }}. Gut geraten."]
game_missed: "Das Wort war {{ word }}."
game_next: ["Das nächste. {{ clue }} Was bin ich?", "Noch eins. {{ clue }} Was bin ich?"]
game_over: "Das waren {{ right }} von {{ played }}. Danke fürs Mitspielen."
out_of_clues: Die Rätsel dieser Woche sind aufgebraucht. Wollen wir einfach reden?

# While the language model is at work.
holding_talk: [Hm., Aha.]
holding: [Ich überlege., Mal sehen., Einen Moment.]
