# What people call the things that the camera knows, and `other` things that sound near. Model-written.
cell phone: [phone, mobile, mobile phone, cell phone, cellphone, cell, smartphone, iphone, telephone, new phone, work phone]
remote: [remote, remote control, tv remote, telly remote, clicker, zapper, controller, telly control]
book: [book, novel, paperback, library book, hardback, cookbook, bible, textbook, crossword book]
cup: [cup, mug, teacup, coffee cup, cup tea, cuppa, coffee mug, blue mug, beaker, tea, coffee]
bottle: [bottle, water bottle, drinks bottle, flask, bottle wine]
handbag: [handbag, bag, hand bag, shoulder bag, pocketbook, purse, tote bag, black bag]
backpack: [backpack, rucksack, school bag, schoolbag, knapsack, book bag]
umbrella: [umbrella, brolly]
laptop: [laptop, computer, macbook, chromebook, work laptop, notebook computer]
scissors: [scissors, pair scissors, kitchen scissors, sewing scissors]
teddy bear: [teddy bear, teddy, bear, ted, stuffed bear, cuddly toy, stuffed animal]
cat: [cat, kitten, kitty, puss, moggy]
dog: [dog, puppy, pup, pooch, doggy]
other: [keys, glasses, wallet, charger, phone charger, laptop charger, phone number, phone bill, phone case, mobile number,
  phone shop, laptop bag, laptop case, tablet, ipad, headphones, earphones, microphone, camera, remote batteries, book club,
  bookmark, bookcase, bookshop, cheque book, booking, notebook, newspaper, cupboard, cup final, tea towel, tea bags, teapot,
  coffee machine, coffee table, bottle opener, hot water bottle, pill bottle, bin bags, sleeping bag, suitcase, umbrella stand,
  cat food, cat basket, cat flap, cat litter, dog lead, dog food, dog bowl, dog bed, dog collar, knife, garden shears, telly, tv, tv guide]
