# Model-written and model-labelled.
tools:
  envelopes.send:
    summary: Send a document out for signature
    does: add
    fields: {document: name, signer: email}
    said:
      - Send the NDA out for signature to kim@example.com.
      - get the lease over to mr dunne to sign
      - Fire the SOW off through DocuSign.
      - Ask Alder for their autograph on the MSA.
      - Legal's cleared it, so all it lacks is the client's name on the line.
      - priya can't start until she's had the agreement to sign
      - Brandt say they're ready to sign and haven't received anything.
  void_envelope:
    summary: Void a signature request that is in progress
    does: remove
    fields: {envelope: code, "reason?": text}
    said:
      - Void the signature request ENV-338.
      - pull back the nda before they sign
      - Call off the signing with Alder.
      - kill the envelope i sent this morning
      - The one that's out for signature has the wrong price and mustn't be signed.
      - the deal fell through and their signing link still works
      - I sent Mr Dunne the old draft to sign by mistake.
  createFromTemplate:
    summary: Create a contract from a template
    does: add
    fields: {template: name, counterparty: name}
    said:
      - Create a contract from the consultancy template for Ines.
      - whip up an nda for corvid
      - Draft our standard MSA with Halcyon's name in.
      - Draw up the usual reseller terms for Tamsin.
      - We're talking to Ostrava on Monday and there's no confidentiality paper drafted.
      - the new freelancer needs our boilerplate agreement written up
      - juniper said yes so we need a first draft on our standard form
  renew_contract:
    summary: Renew a contract for another term
    does: change
    fields: {contract: name, "months?": number}
    said:
      - renew the cleaning contract for twelve months
      - roll alder over for another year
      - Re-up with the courier firm.
      - Keep the Corvid deal going through 2028.
      - the support agreement lapses on the 31st and we want to carry on
      - we're happy with halcyon so they get another term
      - The board chose to stay with the same landlord for two more years.
  contracts.terminate:
    summary: Terminates an active contract.
    does: remove
    fields: {contract: name, "effective?": date}
    said:
      - terminate the contract with brandt on 1 march
      - get us out of the copier lease
      - Give the caterers their notice.
      - Tear up the Juniper agreement.
      - They've missed every deadline and we're done with them as a supplier.
      - we decided to use the break clause with ostrava
      - The agency retainer has to end this quarter.
  AddClause:
    summary: Add a library clause to a draft
    does: add
    fields: {contract: name, clause: name}
    said:
      - add the force majeure clause to the alder draft
      - stick a non compete in tamsin's agreement
      - Work our liability cap into the MSA.
      - Drop in the standard GDPR wording.
      - The draft says nothing about who owns the IP and it must.
      - counsel won't pass it without arbitration language
      - We agreed late payment interest goes into Corvid's terms.
  request_approval:
    summary: Route a contract to an internal approver
    does: add
    fields: {contract: name, approver: name}
    said:
      - Route the Halcyon contract to Miriam for approval.
      - run the lease past legal
      - Put the SOW in front of the CFO for a yes.
      - Get finance's blessing on the reseller deal.
      - It's over fifty thousand, so Anders has to OK it first.
      - procurement haven't been asked to clear this one and they must be
      - That discount can't go ahead without Miriam's go-ahead.
  set_owner:
    summary: Set the internal owner of a contract
    does: change
    fields: {contract: name, owner: name}
    said:
      - Set Anders as the owner of the Corvid contract.
      - hand the lease over to facilities
      - Put the Juniper agreement under my name.
      - Make Lotte responsible for the MSA.
      - Paul's left and Sana looks after his Alder contract now.
      - the courier deal still shows me but it's really ben's
      - We decided the cleaning agreement sits with Operations.
unserved:
  - Send a hamper to Alder's office.
  - void the last sale on till 2
  - Create a Slack channel for legal.
  - Renew my passport.
  - terminate the idle ec2 instance
  - Miriam should be added to the parking list.
  - Request a new chair for Anders.
  - set the thermostat to 21
  - Our domain name is about to lapse and needs renewing.
  - Translate the MSA into Czech.
  - print two copies of the lease
  - The Brandt contract needs its prices redacted.
  - Rename the consultancy template.
  - convert the nda to word format
  - Our templates need the new logo.
  - get the juniper agreement notarised
  - Remove the non-compete clause from Tamsin's draft.
  - withdraw the approval request i sent miriam
  - The arbitration wording has to come out again.
  - Delete the NDA draft we made for Corvid.
  - strike force majeure from the alder paper
  - Anders shouldn't have been asked to approve, so that request needs cancelling.
  - Pay the solicitor's £1,800 bill.
  - we need our trademark registered in canada
  - Buy ten more DocuSign seats.
  - the sales team needs a negotiation course booked
talk:
  - Has Mr Dunne signed yet?
  - we renewed with alder in may
  - Who owns the Corvid contract?
  - Read me the termination clause.
  - why was env-338 voided
  - miriam approved it within the hour
  - Which templates do we have?
  - that lease runs to ninety pages
  - I wonder if anyone reads the small print.
  - List the contracts that end before June.
  - i sent it for signature last week
  - Brandt terminated theirs with a competitor, apparently.
