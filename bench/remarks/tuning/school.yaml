# Model-written and model-labelled.
tools:
  mark_absent:
    summary: Record a pupil's absence
    does: add
    fields: {pupil: name, "date?": date, "reason?": text}
    said:
      - Mark Theo Banks absent today.
      - put amira down as off sick
      - Record a no-show for Kyle in period one.
      - Code Friday as a family funeral for Jun.
      - rosie's mum rang and she's in bed with chickenpox
      - There's an empty chair where Idris should be.
      - My son won't be in tomorrow, he has a temperature.
  grades.post:
    summary: Post a grade for a piece of work
    does: add
    fields: {pupil: name, assignment: text, grade: text}
    said:
      - post a b plus for lena's history essay
      - Give Omar 17 out of 20 on the fractions quiz.
      - Pop a distinction in the markbook for Wren's portfolio.
      - enter 64 for kyle's mock
      - Amira's project came out at 88 and it isn't showing yet.
      - We moderated Jun's coursework and settled on a 7.
      - theo's is the only blank in the column and he got a c
  assignments.post:
    summary: Post homework to a class
    does: add
    fields: {class: name, title: text, "due?": date}
    said:
      - Post homework for 8B, chapter four questions, due Monday.
      - set year nine an essay on macbeth
      - Give my French group the verb sheet to do by the 12th.
      - Put the volcano worksheet up for 7A.
      - they need to practise long division over the weekend
      - We agreed all of Year 10 do a past paper at home this week.
      - Class 5 have nothing to do over half term and I want a reading diary from them.
  enrollStudent:
    summary: Enrol a pupil in a class
    does: add
    fields: {pupil: name, class: name}
    said:
      - Enrol Sana Mir in GCSE Spanish.
      - get the new boy onto the 6c roll
      - Sign Felix up for further maths.
      - slot ivy into mr hale's chemistry group
      - Noah has picked geography as his last option.
      - She's been sitting in my art class for a week and isn't on the list.
      - the twins start monday and they'll be in 3a
  issueDetention:
    summary: Issues a detention
    does: add
    fields: {pupil: name, "date?": date, reason: text}
    said:
      - issue kyle a detention for swearing
      - Keep Dara back after school on Thursday.
      - Give both Pratt brothers an hour at lunchtime for fighting.
      - Slap a Friday after-school on Milo.
      - that's jade's third late this week and the rule is she stays behind
      - He threw a chair, so he's losing his lunch break tomorrow.
      - We decided Ross owes us half an hour after the bell.
  award_merit:
    summary: Award house points to a pupil
    does: add
    fields: {pupil: name, "points?": number}
    said:
      - Award Ivy five house points.
      - give omar a merit for helping out
      - Chalk up ten for Wren.
      - bung sana a couple of reward points
      - Felix tidied the whole room unasked and that deserves recognition.
      - I promised a point to whoever solved it, and Jun did.
      - lena's reading was good enough to earn her house three
  notifyGuardians:
    summary: Send a message to parents or guardians
    does: add
    fields: {audience: text, message: text}
    said:
      - Send Year 4 guardians a message that swimming is off.
      - text home to say the trip is back at six
      - Let Milo's mum and dad know he's left his inhaler here.
      - Drop all families a line about non-uniform day.
      - parents haven't been told we close at noon on the 20th
      - There are nits in 2B and the carers ought to hear today.
      - Dara's father needs to know she bumped her head.
  AssignCover:
    summary: Assign a substitute teacher to a lesson
    does: change
    fields: {lesson: text, "teacher?": name, "date?": date}
    said:
      - Assign Ms Orr as cover for 9C maths.
      - get a supply in for mr hale's thursday lessons
      - Have Pete take my period three.
      - find a stand in for year two tomorrow
      - Mrs Lowe has gone home ill and her afternoon class has no teacher.
      - I'm on a course on the 9th, so someone else has to teach 10A.
      - we agreed gita steps in for drama while jo's away
talk:
  - How many days has Theo been absent?
  - what did omar get on the quiz
  - I posted the homework on Tuesday.
  - which house has the most points
  - Show me who's in detention tonight.
  - The parents were told last week.
  - ms orr covered that lesson brilliantly
  - I'm not sure detentions change anything.
  - Is Sana enrolled in Spanish?
  - grades were up a bit this year
  - We had 412 on roll in September.
  - Read me the message that went to Year 4.
unserved:
  - Post the caretaker vacancy on the jobs board.
  - mark the stationery invoice as paid
  - Mr Hale needs a new laptop issuing.
  - award the catering contract to greens
  - We have to enrol the new cleaner in the pension scheme.
  - assign a parking space to the deputy head
  - The broken projector should be sent back to the maker.
  - record a new greeting for the office phone
  - Those tablets need enrolling in device management.
  - Print Lena's grades on letterhead.
  - the 8b homework sheet needs translating into ukrainian
  - Rename class 3A to Kestrels.
  - theo's date of birth is wrong on his record
  - Export this term's detentions for the governors.
  - Sana needs a new photo on her pupil profile.
  - archive last year's absence records
  - Cancel Kyle's detention.
  - felix is dropping further maths
  - Take those five house points back off Ivy.
  - idris was here after all so delete the absence
  - Pull the Macbeth essay, they don't have to do it.
  - I'm not going on the course, so stand the supply teacher down.
  - order thirty protractors
  - The hall radiator is leaking again.
  - Top up Amira's dinner money by £15.
  - we need the pitch lines repainted before sports day
