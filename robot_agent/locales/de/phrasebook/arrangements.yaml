# What residents arrange between them.
wish: "{{ ('Ich werde ' ~ aim if aim != text else text) | sentence }}"
come: «Möchtest du|Möchten Sie» kommen?
come_along: «Möchtest du|Möchten Sie» mitkommen?
lend_a_hand: «Kannst du|Können Sie» mir zur Hand gehen?
setting_up_wanted: Ich brauche {{ start | moment(now) }} {{ room | inside }} jemanden zum Aufbauen.
message: "{{ asker }} lässt ausrichten: {{ what | sentence | quoted }}"

where_and_when: Wo und wann?
will_help: Ja, natürlich.
will_come: Ja, ich komme gern.
going_already: Ja, ich gehe schon hin.
busy: "Tut mir leid, da kann ich nicht. Ich habe schon etwas vor: {{ say('resident.activity', activity=activity) }}."
will_do: Gut, mache ich.
cannot: Tut mir leid, das kann ich nicht.
pleased: Wie schön.
disappointed: Schade.

# Each of these names an activity.
gathering: Gäste empfangen
favour: mir helfen lassen
engagement: etwas erledigen
setting_up: aufbauen
helping: "{{ asker }} helfen"
joining: bei {{ asker }} mitmachen
seeing_to: mich um {{ thing | the('acc') }} kümmern
waiting_for: auf {{ asker }} warten

promised: >-
  Planänderung: {{ activity.start | moment(now) | capitalised }} werde ich {{ say("resident.activity", activity=activity) }},
  {{ {"wish": "wie ich es wollte", "guests": "für meine Gäste", "agreement": "wie verabredet"}[cause] }}.
declined: "Ich werde {{ start | moment(now) }} nicht {{ occasion }}, sondern {{ say('resident.activity', activity=activity) }}."
errand: "Planänderung: Ich werde {{ say('resident.activity', activity=activity) }}, weil {{ asker }} darum gebeten hat."
