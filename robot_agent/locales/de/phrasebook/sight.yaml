looking: [Ich schaue einmal., Mal sehen.]
answer: "{{ text | sentence }} So sieht es für mich aus, aber ich kann mich irren."
cannot_tell: Das kann ich auf dem Bild nicht erkennen.
no_doses: Das sieht nach der Dosis eines Medikaments aus. Ich könnte mich verlesen, bitte «frag|fragen Sie» die Pflege oder die Apotheke.
unable: Fragen zu dem, was ich sehe, kann ich leider nicht beantworten.
failed: Ich konnte es mir leider nicht ansehen.
private: Was ich sehe, beschreibe ich nur jemandem, der hier ist, und nie in einem privaten Raum.
