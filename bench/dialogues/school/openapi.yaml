openapi: 3.1.0
info: {title: A school and its library, version: "1"}
paths:
  /enrolments:
    post:
      operationId: enrolStudent
      summary: Enrol a student in a course
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [student, course]
              properties:
                student: {type: string, description: The student's name}
                course: {type: string, description: The name of the course}
                start_date: {type: string, format: date}
  /absences:
    post:
      operationId: reportAbsence
      summary: Report an absence
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [student, date]
              properties:
                student: {type: string}
                date: {type: string, format: date}
                reason: {type: string, enum: [illness, appointment, holiday]}
  /grades:
    post:
      operationId: recordGrade
      summary: Record a test score for a student
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [student, score]
              properties:
                student: {type: string}
                score: {type: integer, maximum: 100}
  /loans/{loanId}/renew:
    post:
      operationId: renewLoan
      summary: Renew a library loan
      parameters: [{name: loanId, in: path, schema: {type: integer}}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: []
              properties:
                weeks: {type: integer}
  /holds:
    post:
      operationId: placeHold
      summary: Place a hold on a book
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [title, branch]
              properties:
                title: {type: string}
                branch: {type: string, enum: [central, riverside, north]}
  /fines/{fineId}:
    delete:
      operationId: waiveFine
      summary: Waive a fine
      parameters: [{name: fineId, in: path, schema: {type: string}}]
  /rooms:
    post:
      operationId: reserveRoom
      summary: Reserve a room
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [room, date, start_time, end_time]
              properties:
                room: {type: string, description: Name of the room}
                date: {type: string, format: date}
                start_time: {type: string, format: time}
                end_time: {type: string, format: time}
                projector: {type: boolean}
  /repairs:
    post:
      operationId: requestRepair
      summary: Request a repair
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [description]
              properties:
                description: {type: string}
                urgent: {type: boolean}
  /texts:
    post:
      operationId: sendSms
      summary: Send a text message
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [phone, body]
              properties:
                phone: {type: string}
                body: {type: string}
  /lunches:
    post:
      operationId: orderLunches
      summary: Order packed lunches
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [count, date]
              properties:
                count: {type: integer, description: Number of lunches}
                date: {type: string, format: date}
  /donations:
    post:
      operationId: createDonation
      summary: Record a donation
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [donor, amount]
              properties:
                donor: {type: string, description: Who gave it}
                amount: {type: number}
                anonymous: {type: boolean}
