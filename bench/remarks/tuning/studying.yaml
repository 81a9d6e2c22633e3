# Model-written and model-labelled.
tools:
  card_add:
    summary: Create a flashcard
    does: add
    fields: {front: text, "back?": text}
    said:
      - make a flashcard for osmosis
      - add la mesa means table to my deck
      - can you put that formula in anki
      - please create card with word although
      - turn this definition into a card
      - i need a card on the krebs cycle
      - stick ohm's law in my revision pile quilo
      - save that date as a flashcard
      - new card mitosis
      - that word belongs in my deck
      - i keep forgetting avogadro's number so card it
      - add der hund means the dog to my german deck
      - could you make a cue card for the battle of bosworth
  card_delete:
    summary: Delete a flashcard
    does: remove
    fields: {"card?": text}
    said:
      - delete this flashcard
      - take osmosis out of the deck
      - can you remove the duplicate card
      - please erase card of past tense
      - bin that one
      - i want the tudor card gone
      - drop it from quizlet ebbi
      - chuck the last card i made
      - no more of this card
      - don't ever test me on this one again
      - this card is wrong so it can go
      - delete the photosynthesis one from my deck
      - please remove la silla from anki
  focus.start:
    summary: Start a focus session
    does: add
    fields: {"minutes?": number}
    said:
      - start a focus session
      - do a pomodoro
      - can you put me in study mode
      - please begin concentration time forty minutes
      - block my distractions for an hour
      - i need twenty five minutes of deep work
      - lock me in quilo
      - kick off a revision block
      - focus on
      - time to hit the books
      - don't let me near my apps for half an hour
      - start fifty minutes of quiet revision
      - can you begin a pomodoro for chemistry
  focus.end:
    summary: End the focus session
    does: remove
    fields: {}
    said:
      - end the focus session
      - stop the pomodoro
      - could you take me out of study mode
      - please finish concentration time
      - unblock my apps
      - i want to quit this block early
      - let me out ebbi
      - close the study session
      - focus off
      - my brain is fried i'm done revising
      - no more studying tonight
      - end this revision block now
      - i'd like to stop the deep work timer
  renewLoan:
    summary: Renew a library loan
    does: change
    fields: {"title?": text}
    said:
      - renew my library books
      - extend the chemistry textbook
      - can you get me another week on the atlas
      - please prolong my book
      - push the return date back
      - i need to keep the statistics book longer
      - roll over all my loans quilo
      - reborrow the poetry anthology
      - library renewal please
      - that book's due tomorrow and i'm only halfway
      - don't let my loans go overdue
      - renew middlemarch for me
      - could you extend gray's anatomy past the 14th
  submitAssignment:
    summary: Submit an assignment
    does: add
    fields: {assignment: text}
    said:
      - submit my history essay
      - hand in the lab report
      - can you turn in problem set four
      - please give my homework to teacher
      - upload the dissertation to moodle
      - i want my coursework sent in
      - send off the final draft ebbi
      - put the essay through turnitin
      - maths homework submit
      - the report's finished so off it goes
      - my essay is ready to go to the tutor
      - submit my macbeth commentary
      - please hand in worksheet 7 to dr lowe
  enrol:
    summary: Enrol in a course
    does: add
    fields: {course: text}
    said:
      - enrol me in statistics two
      - sign me up for beginners german
      - can you register me for organic chemistry
      - please inscribe me to the writing class
      - put my name down for ethics
      - i'd like to join the python module
      - get me a place on microeconomics
      - add art history to my semester quilo
      - linear algebra sign up
      - i've decided i'm taking geology
      - count me in for the summer latin course
      - enrol me on bio 204
      - can you sign me up for medieval philosophy
talk:
  - how many cards are due
  - when is my essay deadline
  - is focus mode on
  - check whether my report was submitted
  - show me my grades
  - tell me what osmosis is
  - list my library loans
  - read me the essay question
  - i want to know which courses have places
  - find papers on coral bleaching
  - exam timetable
  - hours studied this week
  - can i renew a book twice
  - can you explain long division
  - how do i enrol for next term
  - what's on the back of this card quilo
  - give me an example of a metaphor
  - please what means nevertheless
  - i need the formula for a cone
  - look up the treaty of utrecht
  - synonyms for important
  - am i registered for ethics
  - summarise chapter three
  - translate window into french
  - square root of three hundred and sixty one
  - who wrote middlemarch
  - atomic number of tin
  - when did the ottoman empire end
  - what causes tides
  - add nineteen and forty six
  - that lecture went on forever
  - i got a b in the mock
  - my tutor is lovely
  - i handed it in on paper yesterday
  - the library was freezing last week
  - i think i finally get it
  - you're a star ebbi
  - did you go to school
  - my flatmate never revises
  - two more weeks till the holidays
  - don't submit it yet
  - i'll write the cards by hand
  - maths was never my thing
  - had noodles for lunch again
  - my sister dropped physics
unserved:
  - withdraw me from statistics two
  - unsubmit my essay
  - print the lecture slides
  - reserve a desk in the library
  - email my tutor for an extension
  - pay my tuition fees
  - create a zoom account for me
  - delete the blurry photos of the whiteboard
  - could you start the tumble dryer in halls
  - end my phone contract on the 30th
  - renew my railcard
  - please submit my 42 pound travel claim to the bursary office
  - enrol my fingerprint on the new laptop
  - i need my room lease extended to july
  - print my spanish flashcards double sided
  - share the biology deck with hana
  - can you export this month's focus sessions as a csv
  - rename my essay file to final version
  - rate the ethics course four stars
  - report the library atlas as lost
  - drop me from organic chemistry
  - i want to retract the lab report i handed in on monday
  - restore the tudor card i deleted
  - please return my library ebook early
  - cancel my enrolment in beginners german
  - order a replacement student id
  - apply for the 500 pound hardship grant
  - would you hire my graduation gown for 18 july
  - top up my printing credit by a fiver
  - appeal my mark in the maths exam
