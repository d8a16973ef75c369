# What a person's remarks may have in common. With no language model, insights name one of these.
themes: [music, painting and drawing, books and reading, writing, films, theatre and acting, dancing, photography,
  gardening, cooking, baking, knitting and sewing, woodwork and repairs, cars and engines, cycling, running, swimming,
  football, tennis, basketball, golf, sport and exercise, hiking and the outdoors, fishing, sailing, birds and wildlife,
  pets, horses, travel, languages, history, science, space and astronomy, mathematics, computers, video games,
  chess and board games, politics, religion, volunteering, fashion, health, money, work, school and exams, family]
