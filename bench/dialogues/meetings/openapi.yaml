openapi: 3.1.0
info: {title: An office's tools, version: "1"}
paths:
  /tasks:
    post:
      operationId: createTask
      summary: Create a task
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                title: {type: string, description: What needs doing}
                assignee: {type: string, description: Who is responsible}
                dueDate: {type: string, format: date}
                priority: {type: string, enum: [low, normal, high], default: normal}
  /guests:
    post:
      operationId: addGuest
      summary: Add a guest to the guest list
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string, description: The guest's full name}
                email: {type: string, format: email}
                meal: {type: string, enum: [beef, fish, vegetarian, vegan]}
                plus_one: {type: boolean, description: Whether they bring a partner, default: false}
  /guests/{name}:
    parameters: [{name: name, in: path, description: The guest's name, schema: {type: string}}]
    patch:
      operationId: updateGuest
      summary: Update a guest's RSVP or table
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                rsvp: {type: string, enum: [attending, declined, undecided]}
                table: {type: integer, minimum: 1, description: The table where they sit}
    delete: {operationId: removeGuest, summary: Remove a guest from the guest list}
  /vendors:
    post:
      operationId: bookVendor
      summary: Book a vendor
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, date]
              properties:
                name: {type: string, description: The vendor's business name}
                category: {type: string, enum: [florist, caterer, photographer, band]}
                date: {type: string, format: date}
                price: {type: number}
  /expenses:
    post:
      operationId: recordExpense
      summary: Record an expense in the budget
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [amount, category]
              properties:
                amount: {type: number}
                category: {type: string, enum: [flowers, catering, music, venue, travel]}
  /meetings:
    post:
      operationId: scheduleMeeting
      summary: Schedule a meeting
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [start]
              properties:
                start: {type: string, format: date-time}
                topic: {type: string, description: What the meeting is about}
                attendees: {type: array, items: {type: string}}
                duration_minutes: {type: integer}
  /emails:
    post:
      operationId: sendEmail
      summary: Send an email
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [to, message]
              properties:
                to: {type: string, format: email}
                message: {type: string}
  /orders/{orderId}/refunds:
    post:
      operationId: refundOrder
      summary: Refund an order
      parameters: [{name: orderId, in: path, schema: {type: string}}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [amount]
              properties:
                amount: {type: number}
                reason: {type: string, enum: [damaged, late, wrong_item]}
  /orders/{orderId}:
    parameters: [{name: orderId, in: path, schema: {type: string}}]
    delete: {operationId: cancelOrder, summary: Cancel an order}
    patch:
      operationId: changeAddress
      summary: Change the delivery address of an order
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [address]
              properties:
                address:
                  type: object
                  required: [street, city]
                  properties: {street: {type: string}, city: {type: string}}
  /tickets/{id}/close:
    post:
      operationId: closeTicket
      summary: Close a support ticket
      parameters: [{name: id, in: path, description: The ticket's number, schema: {type: integer}}]
  /leave:
    post:
      operationId: requestLeave
      summary: Request time off
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [employee, start_date, end_date]
              properties:
                employee: {type: string}
                start_date: {type: string, format: date}
                end_date: {type: string, format: date}
  /stock:
    post:
      operationId: orderSupplies
      summary: Order supplies
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [product, quantity]
              properties:
                product: {type: string}
                quantity: {type: integer}
                express: {type: boolean, default: false}
  /shipments:
    post:
      operationId: shipParcels
      summary: Ship parcels by courier
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [origin, destination, parcels, date]
              properties:
                origin: {type: string, description: City to collect from}
                destination: {type: string, description: City to deliver to}
                parcels: {type: integer, description: Number of parcels}
                storage_days: {type: integer, description: Days to hold them at the depot}
                date: {type: string, format: date}
                insured: {type: boolean, default: false}
