# Words that a question may use for one another, a group to a line. A word belongs to one group only.
# They widen the search. Whether a memory answers is the reader's to judge.
same: |
  phone, mobile, cellphone, smartphone, cell phone, mobile phone, iphone
  torch, flashlight
  specs, spectacles, eyeglasses
  remote, remote control, clicker, zapper
  television, tv, telly
  laptop, computer
  headphones, earphones, earbuds
  wifi, wi-fi, internet, broadband, wireless
  password, passcode, code, combination
  umbrella, brolly
  wallet, purse
  bag, handbag
  rucksack, backpack, schoolbag, school bag
  suitcase, luggage
  coat, jacket, raincoat
  jumper, sweater, pullover
  trousers, pants
  trainers, sneakers
  wellies, wellingtons
  sofa, couch, settee
  refrigerator, icebox
  wardrobe, closet
  attic, loft
  cellar, basement
  garden, yard, backyard
  vacuum, hoover, vacuum cleaner
  boiler, furnace, heating
  bin, rubbish, trash, garbage, dustbin
  parcel, package, delivery
  bicycle, bike
  pushchair, stroller, buggy, pram
  walking stick, cane
  spanner, wrench
  tablets, pills, medicine, medication, meds
  doctor, gp, dr, physician
  chemist, pharmacy, drugstore
  operation, surgery
  jab, vaccination, vaccine, injection
  allergy, allergic
  ill, sick, unwell, poorly
  mother, mum, mom, mummy, mommy
  father, dad, daddy
  grandmother, grandma, granny, gran, nan, nana
  grandfather, grandad, granddad, grandpa
  aunt, auntie, aunty
  child, kid
  dog, puppy
  cat, kitten
  boss, manager
  flat, apartment
  university, college, uni
  exam, test
  lesson, class
  practice, training, rehearsal
  holiday, vacation, trip
  film, movie
  shop, store
  football, soccer
  dinner, supper
  flight, plane, fly
  marry, wedding, tie the knot, tying the knot
  buy, purchase
  fix, repair, mend
  lend, borrow, loan
  start, begin
  finish, end
  spare, extra, backup
  cost, price
  like, love, enjoy, adore, fond
  hate, dislike
  lose, misplace
  cancel, call off
  quit, give up, giving up, gave up, given up
  see, spot
  neighbour, neighbor, next door
  baby, newborn
  nervous, worried, anxious
  colour, color
  favourite, favorite
