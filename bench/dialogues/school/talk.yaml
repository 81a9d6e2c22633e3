# A school office's talk for openapi.yaml, model-written and model-labelled. All are on Wednesday 3 June 2026.
# It was written after the rules and is for scoring only. Do not tune on it.
- talk: |
    Parent: Hi, I'd like to enrol my daughter in Beginners Spanish.
    Office: Lovely. What's her name?
    Parent: Amara Okafor.
  calls: [enrolStudent: {student: Amara Okafor, course: Beginners Spanish}]
- talk: "Head: Can we sign Theo Marsh up for Robotics, starting next Monday?"
  calls: [enrolStudent: {student: Theo Marsh, course: Robotics, start_date: 2026-06-08}]
- talk: |
    Head: Enrol Isla Brandt in Advanced Chemistry.
    Teacher: That's full, I'm afraid.
    Head: Make it Biology then.
  calls: [enrolStudent: {student: Isla Brandt, course: Biology}]
- talk: |
    Parent: I'm calling to report an absence. Leo Vance has a dentist appointment tomorrow.
    Office: Thanks for letting us know.
  calls: [reportAbsence: {student: Leo Vance, date: 2026-06-04, reason: appointment}]
- talk: |
    Parent: Mia Torres won't be in today, she's ill.
    Office: Poor thing. I'll mark her absent.
  calls: [reportAbsence: {student: Mia Torres, date: 2026-06-03, reason: illness}]
- talk: "Teacher: Record a score of 87 for Jonas Weber."
  calls: [recordGrade: {student: Jonas Weber, score: 87}]
- talk: |
    Teacher: Please enter 64 as the test score for Kofi Mensah.
    Teacher: Sorry, 74, I misread it.
  calls: [recordGrade: {student: Kofi Mensah, score: 74}]
- talk: |
    Reader: Could I renew my loan for another two weeks?
    Desk: Sure, what's the loan number?
    Reader: 30417.
  calls: [renewLoan: {loanId: 30417, weeks: 2}]
- talk: |
    Reader: Loan 552 is due on Friday and I'm only halfway through.
    Desk: Want me to renew it?
    Reader: Please do.
  calls: [renewLoan: {loanId: 552}]
- talk: "Reader: Can you put a hold on Wolf Hall at the Riverside branch?"
  calls: [placeHold: {title: Wolf Hall, branch: riverside}]
- talk: |
    Reader: I'd like to place a hold on "A Wizard of Earthsea".
    Desk: Where would you like to collect it?
    Reader: Central, please.
  calls: [placeHold: {title: A Wizard of Earthsea, branch: central}]
- talk: |
    Reader: I got fine F-2291 but the drop box was jammed.
    Desk: You're right, it was. I'll waive it.
  calls: [waiveFine: {fineId: F-2291}]
- talk: "Teacher: Reserve the Maple Room on Friday from 2 to 4 pm, with a projector."
  calls: [reserveRoom: {room: Maple Room, date: 2026-06-05, start_time: "14:00:00", end_time: "16:00:00", projector: true}]
- talk: |
    Teacher: I need to book the Drama Studio for June 11th.
    Office: From when?
    Teacher: 9:30 until 11.
    Office: So the Drama Studio on June 11th, 9:30 to 11 am, is that right?
    Teacher: That's it.
  calls: [reserveRoom: {room: Drama Studio, date: 2026-06-11, start_time: "09:30:00", end_time: "11:00:00"}]
- talk: |
    Teacher: The radiator in the gym is leaking.
    Head: Let's request a repair for that, it's urgent.
  calls: [requestRepair: {description: The radiator in the gym is leaking, urgent: true}]
- talk: "Office: Text 555-201-7788 saying the bus is running late."
  calls: [sendSms: {phone: 555-201-7788, body: the bus is running late}]
- talk: |
    Teacher: We'll need 28 packed lunches for the trip on the 17th.
    Office: OK, I'll order them.
  calls: [orderLunches: {count: 28, date: 2026-06-17}]
- talk: |
    Teacher: Order forty lunches for Tuesday.
    Office: The trip was called off.
    Teacher: Oh. Scratch that.
- talk: "Head: Elena Ruiz gave us $250. Log the donation, and keep it anonymous."
  calls: [createDonation: {donor: Elena Ruiz, amount: 250, anonymous: true}]
- talk: |
    Head: Record a donation from Walter Pike.
    Office: How much did he give?
    Head: I'll have to check.
  calls: [createDonation: {donor: Walter Pike}]
- talk: "Office: Waive fine F-10, then renew loan 88."
  calls: [waiveFine: {fineId: F-10}, renewLoan: {loanId: 88}]
- talk: |
    Parent: Is Robotics on Mondays?
    Office: Yes, at 4 pm in the Maple Room.
    Parent: Great, I'll talk to Theo about it.
- talk: |
    Reader: How many times can I renew a loan?
    Desk: Twice, unless someone has a hold on it.
- talk: |
    Head: We had three absences on Monday, and Jonas Weber scored 91.
    Teacher: Good for him. Let's hold the next meeting outside.
- talk: |
    Desk: Shall I waive fine F-77?
    Head: No, that's the third time this term.
- talk: "Teacher: I already reserved the library for Thursday, so we're fine."
