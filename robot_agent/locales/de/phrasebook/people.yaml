who: Wen «meinst du|meinen Sie»?
choose: «Meinst du|Meinen Sie» {{ choices | listed('oder') }}?
unknown: Ich weiß nicht, wer mit {{ words | quoted }} gemeint ist. Wen «meinst du|meinen Sie»?
