# Meetings and support calls for openapi.yaml, model-written and model-labelled. All are on Wednesday 3 June 2026.
# The planner was tuned on them, so they guard against regressions and say little about new talk.
- talk: "Ana: Add Maria Lopez to the guest list, she's vegetarian."
  calls: [addGuest: {name: Maria Lopez, meal: vegetarian}]
- talk: |
    Ana: We forgot my cousin Deepak Rao.
    Ben: Oh no. Let's add him to the guest list.
    Ana: With a plus one. His email is deepak@example.com.
  calls: [addGuest: {name: Deepak Rao, plus_one: true, email: deepak@example.com}]
- talk: |
    Ana: Add Tom Reed as a guest.
    Ben: Anyone else?
    Ana: Add Yuki Tanaka too, fish for her.
  calls: [addGuest: {name: Tom Reed}, addGuest: {name: Yuki Tanaka, meal: fish}]
- talk: "Ana: Please add Omar Haddad and Lena Fischer to the guest list."
  calls: [addGuest: {name: Omar Haddad}, addGuest: {name: Lena Fischer}]
- talk: |
    Ana: Put Grace Kim on the guest list.
    Ben: The weather's been awful in Boston.
    Ana: It has. Anyway, add Grace Kim to the list.
  calls: [addGuest: {name: Grace Kim}]
- talk: |
    Ana: Add Paul Green to the guest list.
    Ben: He's abroad all summer.
    Ana: Oh, forget Paul then.
- talk: |
    Ana: We need to add a guest.
    Ben: Who is it?
    Ana: Nadia Petrova.
  calls: [addGuest: {name: Nadia Petrova}]
- talk: "ana: um so can you add priya nair to the guest list she is vegan"
  calls: [addGuest: {name: priya nair, meal: vegan}]
- talk: "Ben: Take Victor Hale off the guest list."
  calls: [removeGuest: {name: Victor Hale}]
- talk: "Ben: Aunt Rosa called. Mark her as attending and put her at table 4."
  calls: [updateGuest: {name: Aunt Rosa, rsvp: attending, table: 4}]
- talk: "Ben: Can you move Sam Ortiz to table twelve?"
  calls: [updateGuest: {name: Sam Ortiz, table: 12}]
- talk: |
    Ana: Create a task to call the florist by Thursday.
    Ben: Make that Friday.
  calls: [createTask: {title: call the florist, dueDate: 2026-06-05}]
- talk: "Ana: Add a task to book the band, high priority, and assign it to Ben."
  calls: [createTask: {title: book the band, priority: high, assignee: Ben}]
- talk: |
    Ana: Let's create a task called "Print the menus", due June 20th.
    Ben: Assign it to Carla.
  calls: [createTask: {title: Print the menus, dueDate: 2026-06-20, assignee: Carla}]
- talk: "Ana: Remind me to pick up the rings tomorrow."
  calls: [createTask: {title: pick up the rings, dueDate: 2026-06-04}]
- talk: |
    Ana: Add a task for Ben to renew the insurance by next Monday. Also add a task to order the cake.
    Ben: Fine. My sister arrives on Saturday, by the way.
  calls:
    - createTask: {title: renew the insurance, assignee: Ben, dueDate: 2026-06-08}
    - createTask: {title: order the cake}
- talk: |
    Ana: Can you create a task?
    Ben: Sure, what should the title be?
    Ana: Review the seating plan.
  calls: [createTask: {title: Review the seating plan}]
- talk: |
    Ana: Create a task to sign the lease.
    Ben: And add Ivy Chen to the guest list.
    Ana: Actually, forget the lease task, I signed it already.
  calls: [addGuest: {name: Ivy Chen}]
- talk: "Ben: Book Petal & Stem as our florist for September 12th, they quoted $1,800."
  calls: [bookVendor: {name: Petal & Stem, category: florist, date: 2026-09-12, price: 1800}]
- talk: |
    Ana: I loved the photos from Northlight Studio.
    Ben: Me too. Shall we book them for August 8th?
    Ana: Yes, go ahead.
  calls: [bookVendor: {name: Northlight Studio, date: 2026-08-08}]
- talk: |
    Ben: Should we book Golden Spoon as the caterer for July 4th?
    Ana: No, they're too expensive.
- talk: |
    Ana: Let's book the photographer.
    Ben: I'll have to find her card.
  calls: [bookVendor: {category: photographer}]
- talk: |
    Ana: Book Blue Notes for Thursday, no wait, Saturday.
  calls: [bookVendor: {name: Blue Notes, date: 2026-06-06}]
- talk: |
    Ana: Book Harbor Strings for June 18th.
    Ben: Not the 18th, the 19th.
  calls: [bookVendor: {name: Harbor Strings, date: 2026-06-19}]
- talk: "Ben: Record an expense of four hundred and fifty dollars for flowers."
  calls: [recordExpense: {amount: 450, category: flowers}]
- talk: |
    Ben: I paid the venue $2,500 this morning.
    Ana: OK, log that in the budget.
  calls: [recordExpense: {amount: 2500, category: venue}]
- talk: |
    Ben: Add $300 for music to the budget.
    Ana: Sorry, it was $350.
  calls: [recordExpense: {amount: 350, category: music}]
- talk: |
    Ben: Log a travel expense.
    Ana: How much was it?
    Ben: 82.50
  calls: [recordExpense: {amount: 82.5, category: travel}]
- talk: "Ana: Schedule a meeting with Raj and Elena tomorrow at 3pm about the launch plan."
  calls: [scheduleMeeting: {start: "2026-06-04T15:00:00", attendees: [Raj, Elena], topic: the launch plan}]
- talk: |
    Ana: Let's set up a 45 minute meeting on Friday.
    Ben: What time?
    Ana: Ten thirty.
  calls: [scheduleMeeting: {start: "2026-06-05T10:30:00", duration_minutes: 45}]
- talk: |
    Ana: Schedule a meeting for Monday at 9 am.
    Ben: I can't do mornings. Can we push it to 2 pm?
    Ana: Sure.
  calls: [scheduleMeeting: {start: "2026-06-08T14:00:00"}]
- talk: "Ana: Send an email to jo@example.com saying the tasting is on Friday, and to bring the samples."
  calls: [sendEmail: {to: jo@example.com, message: "the tasting is on Friday, and to bring the samples"}]
- talk: |
    Ana: Email lee@example.com.
    Ben: What should it say?
    Ana: The invoice is overdue.
  calls: [sendEmail: {to: lee@example.com, message: The invoice is overdue}]
- talk: |
    Caller: Hi, my order A-10442 arrived damaged.
    Agent: I'm sorry to hear that. I'll refund you $39.99 right away.
    Caller: Thanks.
  calls: [refundOrder: {orderId: A-10442, amount: 39.99, reason: damaged}]
- talk: |
    Caller: I want a refund, you sent the wrong item.
    Agent: What's the order number?
    Caller: It's 558201.
    Agent: So that's a refund of $64 on order 558201, correct?
    Caller: Yes.
  calls: [refundOrder: {orderId: "558201", amount: 64, reason: wrong_item}]
- talk: |
    Caller: I'd like to cancel my order.
    Agent: Of course. Can I have the number?
    Caller: ORD-7731.
  calls: [cancelOrder: {orderId: ORD-7731}]
- talk: |
    Caller: My order 00912 still hasn't shipped.
    Agent: It leaves next week. Would you like me to cancel it?
    Caller: Yes please.
  calls: [cancelOrder: {orderId: "00912"}]
- talk: |
    Caller: Order 4410 is taking ages. Please just cancel it.
  calls: [cancelOrder: {orderId: "4410"}]
- talk: |
    Caller: Cancel order 3302.
    Agent: It's out for delivery already.
    Caller: Oh, then don't cancel it.
- talk: "Caller: Could you change the address on order B-220 to 14 Elm Street in Portland?"
  calls: [changeAddress: {orderId: B-220, address: {street: 14 Elm Street, city: Portland}}]
- talk: "Lead: Close ticket 4812 and close ticket #4813."
  calls: [closeTicket: {id: 4812}, closeTicket: {id: 4813}]
- talk: |
    Dev: Ticket 977 is fixed, the customer is happy.
    Lead: Great, you can close it.
  calls: [closeTicket: {id: 977}]
- talk: "Lead: Request time off for Hannah Weiss from July 6th to July 10th."
  calls: [requestLeave: {employee: Hannah Weiss, start_date: 2026-07-06, end_date: 2026-07-10}]
- talk: |
    Lead: Put in a leave request for Marcus, June 15 to 19.
  calls: [requestLeave: {employee: Marcus, start_date: 2026-06-15, end_date: 2026-06-19}]
- talk: |
    Ana: Order 20 whiteboard markers, express.
    Ben: Make it 30.
  calls: [orderSupplies: {product: whiteboard markers, quantity: 30, express: true}]
- talk: "Ana: Book Fern Hill for June 27th and add Noor Aziz to the guest list."
  calls: [bookVendor: {name: Fern Hill, date: 2026-06-27}, addGuest: {name: Noor Aziz}]
- talk: |
    Ana: Add Mark Dunn to the guest list.
    Ben: Sorry, I meant to say, it's Marc Dunne.
  calls: [addGuest: {name: Marc Dunne}]
- talk: |
    Ana: Create a task to taste the cake on Thursday.
    Ben: Actually, I saw a great film on Sunday with Julia.
  calls: [createTask: {title: taste the cake, dueDate: 2026-06-04}]
- talk: |
    Ana: Did you add Maria to the guest list?
    Ben: Yes, I added her last week. I booked the florist too.
- talk: "Ana: Don't add Kevin Marsh to the guest list."
- talk: "Ana: If the venue falls through we might book Oak Barn for June 27th."
- talk: |
    Caller: How do I cancel an order, in general?
    Agent: There's a button on the orders page.
    Caller: OK, good to know.
- talk: |
    Ana: How much have we spent on flowers?
    Ben: About $900 so far. The meeting on Friday at 3 should settle the rest.
    Ana: Right.
- talk: |
    Ana: Let's take a break and grab some lunch.
    Ben: Good idea. I'll make coffee. Can you close the window?
    Ana: Sure. Let's move on after that.
- talk: |
    Ana: I need to book a flight to Denver on Friday.
    Ben: Put your bag on the table, and send my love to Nina.
- talk: |
    Ana: The guest list is at 120 people, and Maria Lopez is sitting with Tom.
    Ben: We should talk about the budget next time.
    Ana: Yes, that's right.
- talk: |
    Caller: Where is my order 7781?
    Agent: Just to confirm, that's order 7781?
    Caller: Yes, that's right.
    Agent: It arrives on Friday.
- talk: |
    Caller: I need to ship some parcels.
    Agent: Where are they going?
    Caller: Leeds.
    Agent: And where from?
    Caller: Bristol, on the 9th.
    Agent: How many?
    Caller: Three, not insured.
  calls: [shipParcels: {origin: Bristol, destination: Leeds, parcels: 3, date: 2026-06-09}]
- talk: |
    Caller: What does it cost from Austin to San Antonio?
    Agent: $18 each.
    Caller: Fine, 2 of them tomorrow, and hold them for 5 days.
    Agent: Please confirm: 2 insured parcels, Austin to San Antonio, tomorrow, held for 5 days.
    Caller: No, send them to El Paso, and no insurance.
    Agent: So that's El Paso, without insurance, correct?
    Caller: Correct.
  calls: [shipParcels: {origin: Austin, destination: El Paso, parcels: 2, date: 2026-06-04, storage_days: 5}]
- talk: "Lead: Close tickets 31, 32 and 40."
  calls: [closeTicket: {id: 31}, closeTicket: {id: 32}, closeTicket: {id: 40}]
- talk: |
    Ben: Record an expense of 2,400 dollars for flowers.
    Ana: Actually, make that 2,800.
  calls: [recordExpense: {amount: 2800, category: flowers}]
- talk: |
    Ben: Book Harbor Strings for Thursday.
    Ana: Make that Friday.
    Ben: And please book Golden Spoon.
  calls: [bookVendor: {name: Harbor Strings, date: 2026-06-05}, bookVendor: {name: Golden Spoon}]
- talk: |
    Ben: Book Harbor Strings for Thursday.
    Ana: Never mind.
    Ben: Request time off for Marcus.
  calls: [requestLeave: {employee: Marcus}]
- talk: |
    Caller: I need to ship two parcels from Leeds to York tomorrow.
    Agent: That comes to $60. Shall I ship them?
    Caller: No, not at the moment.
