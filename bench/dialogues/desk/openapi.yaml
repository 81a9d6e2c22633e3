openapi: 3.1.0
info: {title: A help desk and sales office, version: "1"}
paths:
  /issues:
    post:
      operationId: issues_create
      summary: Open a new issue
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [summary]
              properties:
                summary: {type: string}
                severity: {type: string, enum: [minor, major, critical]}
                labels: {type: array, items: {type: string, enum: [billing, login, mobile]}}
  /issues/{issue_key}/assignee:
    put:
      operationId: issues_assign
      summary: Assign an issue to someone
      parameters: [{name: issue_key, in: path, schema: {type: string, pattern: '^[A-Z]+-[0-9]+$'}}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [user]
              properties:
                user: {type: string}
  /issues/{issue_key}/comments:
    post:
      operationId: issues_comment
      summary: Add a comment to an issue
      parameters: [{name: issue_key, in: path, schema: {type: string}}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string}
  /contacts:
    post:
      operationId: contacts_create
      summary: Creates a contact
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [firstName, lastName]
              properties:
                firstName: {type: string}
                lastName: {type: string}
                company: {type: string}
                phone: {type: string}
  /deals/{deal}:
    patch:
      operationId: deals_update
      summary: Update a deal
      parameters: [{name: deal, in: path, schema: {type: string, description: Name of the deal}}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: []
              properties:
                stage: {type: string, enum: [prospect, negotiation, closed_won, closed_lost]}
                value: {type: number}
  /invoices:
    post:
      operationId: invoices_send
      summary: Send an invoice to a customer
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [customer, total]
              properties:
                customer: {type: string}
                total: {type: number}
                currency: {type: string, enum: [USD, EUR, GBP]}
                due: {type: string, format: date}
  /subscriptions/{account_id}/plan:
    put:
      operationId: plan_change
      summary: Change an account's subscription plan
      parameters: [{name: account_id, in: path, schema: {type: string}}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [plan]
              properties:
                plan: {type: string, enum: [free, pro, enterprise]}
                seats: {type: integer}
  /subscriptions/{account_id}/pause:
    post:
      operationId: subscription_pause
      summary: Pause a subscription
      parameters: [{name: account_id, in: path, schema: {type: string}}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [until]
              properties:
                until: {type: string, format: date}
  /passwords/reset:
    post:
      operationId: password_reset
      summary: Reset a user's password
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [email]
              properties:
                email: {type: string}
  /coupons:
    post:
      operationId: coupons_create
      summary: Create a discount coupon
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code, percent_off]
              properties:
                code: {type: string}
                percent_off: {type: integer}
                expires_on: {type: string, format: date}
  /visits:
    post:
      operationId: visits_book
      summary: Book a technician visit
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [address, day, time]
              properties:
                address: {type: string}
                day: {type: string, format: date}
                time: {type: string, pattern: '^[0-9]{2}:[0-9]{2}$'}
  /channels/messages:
    post:
      operationId: chat_post
      summary: Post a message in a channel
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [channel, text]
              properties:
                channel: {type: string}
                text: {type: string}
  /cards/freeze:
    post:
      operationId: cards_freeze
      summary: Freeze a payment card
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [last4]
              properties:
                last4: {type: string, description: Last four digits of the card, pattern: '^[0-9]{4}$'}
  /thermostats:
    put:
      operationId: thermostat_set
      summary: Set the temperature of a room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [room, degrees]
              properties:
                room: {type: string}
                degrees: {type: number}
