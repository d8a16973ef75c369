which: Welchen Raum «meinst du|meinen Sie»?
unknown: Diesen Ort kenne ich nicht. Ich kenne {{ rooms | map('the', 'acc') | listed }}.
dock_is_there: "{{ room | the('acc') | capitalised }} kann ich nicht meiden, denn dort steht meine Ladestation."
keeping_out: Gut, ich fahre nicht {{ room | into }}, bis {{ until | until(now) if until else '«du etwas anderes sagst|Sie etwas anderes sagen»' }}.
allowed: Gut, ich darf wieder {{ room | into }}.
name_taken: So heißt schon ein anderer Raum. Für mich ist das hier {{ room | the }}.
learned: Ich habe gelernt, dass {{ room | the }} auch {{ name | the }} heißt.
named: Gut, dieser Raum ist jetzt {{ name | the }}.
