who: Who do you mean?
choose: Do you mean {{ choices | listed('or') }}?
unknown: I don't know who {{ words | turned }} is. Who do you mean?
