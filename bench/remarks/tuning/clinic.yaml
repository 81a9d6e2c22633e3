# Model-written and model-labelled.
tools:
  bookAppointment:
    summary: Book an appointment for a patient
    does: add
    fields: {"patient?": name, "date?": date, "time?": time, "clinician?": name}
    said:
      - I'd like to book an appointment with Dr Marchetti on Thursday.
      - book mr osei in for ten fifteen tomorrow
      - Can I make an appointment for my daughter?
      - Could you fit me in with the nurse this afternoon?
      - get her a slot with the gp next week
      - Put me down for a check-up on the 11th.
      - I've had this cough for a month and I need to see someone.
      - We'll want him back in six weeks to look at that wound.
      - There's a 9.40 free on Monday. >> That'll do nicely.
      - doctor friday morning please
      - Book Mrs Quayle a smear on 8 July at ten.
      - book me in with dr marchetti on friday
  moveAppointment:
    summary: Reschedule an appointment
    does: change
    fields: {"patient?": name, new_date: date, "new_time?": time}
    said:
      - Can I reschedule my appointment to the 23rd?
      - move mrs lindgren's appointment to half past three
      - Please change my Tuesday visit to Wednesday.
      - Shunt his review back a fortnight.
      - could we swap my slot for a later one
      - Bring her check-up forward to this week.
      - I'm down for nine but I can't get there until eleven.
      - Dr Rahim's away on the 5th, so Mr Cole will have to come on the 6th instead.
      - My shifts have changed and Friday would be much better than the day I've got.
      - er it's my two o'clock, the thing is the school run, so four, if you can
      - Move my flu jab to the 19th.
      - Could you shift Mr Cole's physio to Thursday at two?
  prescriptions_issue:
    summary: Issue a prescription
    does: add
    fields: {medicine: text, "patient?": name, "dose?": text}
    said:
      - Prescribe amoxicillin 500 milligrams for Mr Osei.
      - can i have a repeat prescription for my inhaler
      - Issue another month of her thyroid tablets.
      - Write him a script for some steroid cream.
      - let's start her on metformin
      - I'm ringing for a refill of my blood pressure pills.
      - I'm down to my last two tablets.
      - That's clearly infected, so you'll need antibiotics.
      - We're going to try you on something for the migraines.
      - Naproxen, two weeks.
      - Issue 28 lansoprazole for Ms Abara.
      - give mr osei a script for salbutamol
  prescriptions_stop:
    summary: Discontinue a patient's medication
    does: remove
    fields: {medicine: text, "patient?": name, "reason?": text}
    said:
      - Discontinue Mrs Lindgren's ramipril.
      - stop the iron tablets for mr cole
      - Please end the repeat for his sleeping pills.
      - Take her off the statin.
      - let's drop the codeine altogether
      - Strike the antihistamine from my repeats.
      - He's come out in a rash, so no more penicillin.
      - Her levels are normal now and she doesn't need the supplement.
      - The cardiologist doesn't want him on aspirin any longer.
      - omeprazole, stop
      - Discontinue Idris's naproxen.
      - Please stop the amlodipine for Mrs Fournier.
  prescriptions_set_dose:
    summary: Change the dose of a current medication
    does: change
    fields: {medicine: text, dose: text, "patient?": name}
    said:
      - Change his sertraline dose to 100 milligrams.
      - adjust the warfarin to three milligrams a day
      - Can you amend the dose on Ms Abara's insulin?
      - Titrate the gabapentin to 300 three times daily.
      - halve her water tablet
      - Make the inhaler two puffs instead of one.
      - Five milligrams isn't holding his pressure, he should be on ten.
      - She's drowsy on twice a day, so once at night will be enough.
      - The hospital letter says 75 and we've still got him on 50.
      - levothyroxine now 125
      - Change Mr Cole's ramipril to 10 mg.
      - put her metformin up to a gram twice a day
  Patient.register:
    summary: Register a new patient with the practice
    does: add
    fields: {name: name, "date_of_birth?": date, "email?": email}
    said:
      - I'd like to register as a new patient.
      - register elodie fournier born 2 may 1991
      - Can you add my husband as a patient here too?
      - Sign the baby up with the surgery, please.
      - get this gentleman on our books
      - Open a chart for Mr Vasquez, vasquez@example.com.
      - We've just moved to the area and haven't got a doctor.
      - My mother's living with us now, so she'll be coming under your practice.
      - She's never been here before and there's no file for her.
      - New patient, Idris Bell.
      - Register Anouk Verhey, born 17 January 1988.
      - can you register my newborn with you
  orderLabTest:
    summary: Order a laboratory test
    does: add
    fields: {test: text, "patient?": name, "urgent?": flag}
    said:
      - Order a full blood count for Ms Abara.
      - request an urgent kidney function test
      - Can we order a thyroid test for him?
      - Let's run some bloods.
      - send a swab off for culture
      - Get a lipid panel on Mr Cole.
      - She's overdue for her HbA1c.
      - I'm not happy starting that drug without a fresh liver screen.
      - we need to rule out anaemia so that's one for the lab
      - Urine sample, lab, urgent.
      - Order a ferritin for Mrs Lindgren.
      - Request an urgent troponin on Mr Vasquez, please.
  staff_tasks_add:
    summary: Add a task for the practice staff
    does: add
    fields: {task: text, "for?": name, "by?": date}
    said:
      - Add a task for reception to phone Mrs Lindgren.
      - create a task to scan the discharge letters by friday
      - Can you task Joelle with the insurance form?
      - Pop restocking the dressings trolley on the jobs list.
      - leave a to do for the locum about the unsigned notes
      - Someone must chase the hospital for that scan report.
      - We're not to forget the vaccine fridge audit on the 30th.
      - the sharps bins have to be put out before thursday
      - It falls to Marcus to write to the coroner this week.
      - oh and, what was it, the recall letters, those need doing
      - Add "ring the pharmacy" for Marcus by Tuesday.
      - create a to do for joelle to chase the x ray
talk:
  - What time is my appointment?
  - are my blood results back
  - Tell me what she's currently taking.
  - Show me Dr Marchetti's list for this afternoon.
  - check if he's registered with us
  - I'd like to know what the side effects are.
  - Read me the last entry in his notes.
  - find the letter from the cardiologist
  - Give me her most recent blood pressure.
  - I was wondering which tasks are still with reception.
  - What dose is he on?
  - I saw the nurse on the 8th.
  - the prescription went to the chemist yesterday
  - She came off the statin two years ago.
  - We ordered those tests last week.
  - joelle has already phoned the hospital
  - The pharmacist told me to take them with food.
  - My sister had her dose doubled and felt much better.
  - A private medical costs 120 pounds.
  - appointments are ten minutes long
  - Your chest sounds perfectly clear.
  - I think the new tablets agree with me.
  - dr rahim is ever so good with children
  - Antibiotics don't do anything for a cold.
  - If it flares up again we might consider a blood test.
  - maybe it's just the hay fever
  - Down the line we may be able to do without the pills.
  - Let's wait and see how you get on.
  - How do I order repeats online?
  - what documents do people need to register
  - I'll book it on the app when I've seen my rota.
  - i'll take the sample down there myself
  - Carry on with the same dose.
  - No, don't move it, Tuesday's still fine.
  - Take a deep breath in for me.
  - does it hurt when i press here
  - Please have a seat in the waiting room.
  - The car park was full again.
  - thank you doctor
  - Hasn't he grown!
unserved:
  - Take me off your patient list, I'm emigrating.
  - withdraw the lab request for mr cole
  - Order ten boxes of gloves.
  - Can you issue me a sick note for work?
  - Change my pharmacy to the one on Mill Street.
  - stop sharing my records with researchers
  - Refer her to dermatology.
  - Put a latex allergy on his record.
  - Book the boiler engineer for the surgery on the 12th.
  - move the ecg machine into room three
  - Issue Joelle with a new parking permit.
  - Could you discontinue our subscription to the waiting room magazines?
  - Change the voicemail greeting to the bank holiday one.
  - register dr rahim for the diabetes conference
  - Order lunch for eight for Thursday's partners' meeting.
  - Add a photo of the new nurse to our website.
  - Print Mr Osei's appointment letter in large type.
  - export this year's prescriptions to a spreadsheet
  - Please merge the two patient records for Idris Bell.
  - Can you email me a copy of my blood test results?
  - translate the label on her prescription into urdu
  - Invoice Mrs Lindgren £35 for her missed appointment.
  - Tell the lab to discard the swab we sent on the 23rd untested.
  - deregister mr vasquez he's moved to leeds
  - Call off the lipid panel for Ms Abara.
  - Delete the task about the sharps bins.
  - I'd like my registration with the practice withdrawn.
  - Update my mobile number to 07700 900412.
  - record his blood pressure as 138 over 85
  - Would you sign my passport photo?
  - Submit the flu vaccine figures to the health board by 6 March.
  - Scan this discharge letter into her notes.
