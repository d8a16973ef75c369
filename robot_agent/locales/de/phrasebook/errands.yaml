promise: "{{ 'Danach werde ich' if follows else 'Gut, ich werde' }} {{ starts | moment(now) if starts }} {{ deed }}."
going: >-
  {% if follows or starts %}{{ say('errands.promise', deed=(room | into) ~ ' fahren', follows=follows, starts=starts, now=now) }}
  {% else %}Gut, ich fahre {{ room | into }}.{% endif %}
docking: >-
  {% if follows or starts %}{{ say('errands.promise', deed='zur Ladestation fahren', follows=follows, starts=starts, now=now) }}
  {% else %}Gut, ich fahre zur Ladestation.{% endif %}
looking: "{{ say('errands.promise', deed=person ~ ' suchen', follows=follows, starts=starts, now=now) }}"
following: "{{ say('errands.promise', deed=(person | you(listener, 'dat')) ~ ' folgen', follows=follows, starts=starts, now=now) }}"
checking: "{{ say('errands.promise', deed=(room | inside if room else 'im Haus') ~ ' nachsehen und zurückkommen', follows=follows, starts=starts, now=now) }}"
staying: "{{ say('errands.promise', deed=(room | inside) ~ ' bleiben' if room else 'wieder herkommen' if comes and (follows or starts) else 'hier bleiben', follows=follows, starts=starts, now=now) }}"
docked: "{{ 'Danach fahre ich zur Ladestation.' if follows else 'Ich stehe auf meiner Ladestation und bleibe hier.' }}"
stopped: Ich habe angehalten.
occupied: "{{ room | the | capitalised }} ist besetzt, ich warte davor."
right_here: "{{ person }} ist hier {{ room | inside }}."
asked_to_find: "{{ asker }} hat mich gebeten, {{ 'nach ' ~ person ~ ' zu sehen' if checks else person ~ ' zu suchen' }}."
where_is: Wo ist {{ words }}?
is_it: Ist {{ thing | the }} {{ state | state }}?
not_for_guests: Das tue ich leider nur für die, die hier wohnen.
keeping_out: "Das geht nicht: Ich soll nicht {{ room | into }}."
cannot_find: Ich weiß nicht, wo das ist, und würde es auch nicht erkennen.
cannot_follow: Ich kann leider nur jemandem folgen, den ich erkenne.
cannot_check: Das kann ich nicht prüfen. Ich kann in einem Raum nach Menschen sehen{{ ', und ich kenne ' ~ (things | map('the', 'acc') | listed) if things }}.
not_repeatedly: Einen Auftrag kann ich leider nicht ständig wiederholen. Ich kann ihn einmal ausführen oder jedes Mal daran erinnern.
plugged_in: Am Kabel kann ich nicht fahren. Bitte «steck mich aus und frag|stecken Sie mich aus und fragen Sie» noch einmal.
halted: "Ich kann nicht fahren: Mein Notaus ist gedrückt."
must_charge: Das geht gerade nicht. Mein Akku ist fast leer, ich muss erst laden.
no_arms: "Das kann ich leider nicht: Ich habe keine Arme."
