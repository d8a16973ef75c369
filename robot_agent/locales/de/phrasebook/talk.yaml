verbatim: "{{ text }}"
attending: unterhalte mich
withheld: Das möchte ich gerade lieber nicht sagen.
not_caught: Das habe ich leider nicht verstanden. «Kannst du|Können Sie» es wiederholen?
not_understood:
  - Da komme ich leider nicht mit. Was soll ich tun?
  - Ich bin nicht sicher, was gemeint ist. «Kannst du|Können Sie» es anders sagen?
too_long: Das war mir zu viel auf einmal. Bitte in kürzeren Stücken.
not_aloud: Gut. Ich wiederhole es nicht, denn es könnte ein Code darin sein, und ein Gast könnte mithören.
not_aloud_asking: Darin könnte ein Code sein, und ein Gast könnte mithören. Bitte noch einmal, wenn wir allein sind.
need_help: Soll ich Hilfe holen?
forbidden: ["Gut, das mache ich nicht.", "Verstanden, ich lasse es."]
unsure: Soll ich {{ say('acts.describe', act=act) }}?
reported: Das möchte ich lieber von «dir|Ihnen» selbst hören. Soll ich {{ say('acts.describe', act=act) }}?
condition: Ich merke nicht, {{ condition | turned }}. Soll ich trotzdem {{ say('acts.describe', act=act) }}?
unread: Ich weiß nicht, wann {{ words | quoted }} ist. Soll ich jetzt {{ say('acts.describe', act=act) }}?
only_now: Zu einer festen Zeit geht das nicht. Soll ich jetzt {{ say('acts.describe', act=act) }}?
let_go: >-
  {% if act.act == 'forget' %}Gut, ich behalte es.{% elif act.act == 'help' %}In Ordnung.
  {% else %}Gut, dann nicht.{% endif %}
dropped: >-
  {% if act.act == 'remind' %}Ich habe {{ act.form | kept('acc') }} nicht eingerichtet, weil mir etwas fehlt.
  {% elif act.act == 'relay' %}Ich habe die Nachricht nicht angenommen, weil mir etwas fehlt.
  {% else %}Die andere Bitte habe ich gelassen, weil mir etwas fehlt.{% endif %}
no_help_from_afar: Das klingt nach einem Notfall, und von hier aus kann ich keine Hilfe holen. Bitte sofort jemanden anrufen.
