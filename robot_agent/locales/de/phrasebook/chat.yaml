hello: "Guten {{ 'Morgen' if 4 <= now.hour < 11 else 'Tag' if 11 <= now.hour < 18 else 'Abend' }}{{ ', ' ~ name if name }}."
bye: «Tschüss|Auf Wiedersehen»{{ ', ' ~ name if name }}.
night: Gute Nacht{{ ', ' ~ name if name }}.
how: ["Gut, danke. Und wie geht es «dir|Ihnen»?", "Sehr gut, danke. Und «dir|Ihnen»?"]
thanks: [Gern geschehen., "Bitte, jederzeit."]
"yes": [In Ordnung., Gut.]
"no": In Ordnung.
maybe: [In Ordnung., Ist recht.]
never_mind: [In Ordnung., Wie «du möchtest|Sie möchten».]
nothing_said: Ich habe gerade nichts gesagt.
listening: [Ich höre zu., Verstehe.]

# What the model is shown beside a remark.
note: "Notiz: {{ words }}"
asked: "Deine Frage war: {{ words }}"
