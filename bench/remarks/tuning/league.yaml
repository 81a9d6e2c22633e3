# Model-written and model-labelled.
tools:
  record_result:
    summary: Record the final score of a match
    does: add
    fields: {home: name, away: name, score: text}
    said:
      - Record the result, Rovers 3, Albion 1.
      - put us down for a two nil win
      - enter sunday's draw with the crown
      - Hawks 58, Comets 61, final.
      - The whistle's just gone and we lost four-two.
      - the table is still missing our five one over dynamo
      - It finished goalless at Mill Road.
  rescheduleFixture:
    summary: Reschedule a fixture
    does: change
    fields: {fixture: text, new_date: date}
    said:
      - Reschedule the Albion fixture to 12 April.
      - push saturday's game back a week
      - bring the derby forward to friday
      - Rain-check the semi until the 19th.
      - The pitch is under water, so it'll have to be next Sunday.
      - both captains have agreed on the 26th instead
      - Half our side is at a wedding on match day, but we could all do the Monday.
  players.register:
    summary: Register a player with a team
    does: add
    fields: {player: name, team: name}
    said:
      - Register Kwame Addo as a player for Rovers.
      - sign on our new keeper
      - Get Elsie onto the Comets' roster.
      - make dario eligible for sunday
      - We've found a striker and she isn't on the books yet.
      - my nephew luca is joining the squad
      - Tariq can't take the field until the league has him listed.
  SuspendPlayer:
    summary: Suspend a player for a number of matches
    does: change
    fields: {player: name, matches: number}
    said:
      - Suspend Lee Garrity for three matches.
      - ban their number nine
      - Sit Novak out for two games.
      - hand pike a one match
      - That's Brennan's fifth yellow, which means he misses the next one.
      - the panel decided on six games for the headbutt
      - After what he called the linesman, Doyle mustn't play again this month.
  assign_referee:
    summary: Assign a referee to a fixture
    does: change
    fields: {fixture: text, referee: name}
    said:
      - Assign Carol Whyte as referee for the final.
      - give hamid the whistle on saturday
      - Put Olsen in the middle for Hawks v Comets.
      - Line up an official for the 2 pm.
      - there's nobody to ref the derby and pat is free
      - jo's ill so stefan will have to take charge of her game
      - We've picked Mbeki to officiate the play-off.
  assignPitch:
    summary: Assign a pitch to a fixture
    does: change
    fields: {fixture: text, pitch: name}
    said:
      - Assign pitch 3 to the Rovers game.
      - stick the under twelves on the astro
      - Play the final at Mill Road.
      - Court two for the Hawks match.
      - Sunday's tie still has no ground, and the Rec is empty.
      - two games are down for the top field so ours needs the bottom one
      - The committee has chosen Victoria Park to host the semi.
  withdraw_team:
    summary: Withdraw a team from the competition
    does: remove
    fields: {team: name}
    said:
      - withdraw dynamo from the league
      - pull us out of the cup
      - Scratch the Crown's B side.
      - Strike Athletic off for the rest of the season.
      - We're down to six players and have decided to fold.
      - wanderers rang to say they won't be competing any more
      - The pub has closed, and its team has gone with it.
  issue_fine:
    summary: Issue a fine to a club
    does: add
    fields: {team: name, amount: money, "reason?": text}
    said:
      - Issue Albion a £25 fine.
      - hit rovers with a tenner for the late team sheet
      - Make the Hawks cough up fifty for the no-show.
      - slap the usual cash penalty on dynamo
      - Athletic wore the wrong kit again, and that costs £15 under rule 9.
      - the committee voted that the crown owe forty for their fans' behaviour
      - They left the changing room wrecked and should be out of pocket for it.
unserved:
  - Register the league's web domain for another year.
  - record a podcast intro
  - Reschedule the awards dinner to 6 June.
  - Withdraw £200 from the league's bank account.
  - assign the minutes to priya
  - suspend the newsletter over the summer
  - Issue parking permits to the committee.
  - our trademark on the crest needs registering
  - Assign the raffle stall to Gwen.
  - Pay the referee her £35.
  - pitch 3 needs mowing
  - Rename Dynamo to Eastside United.
  - Name Kwame player of the month.
  - livestream the albion fixture
  - The lines at Mill Road have faded and need repainting.
  - Order Rovers a new away kit.
  - Lift Garrity's suspension.
  - let wanderers back into the league
  - Albion won their appeal, so the fine is to be waived.
  - deregister dario he's emigrating
  - erase sunday's result altogether
  - Take Olsen off the referees' list for good.
  - Get the trophy engraved.
  - we need twenty new match balls
  - Send the sponsor an invoice for £500.
  - The first aid kits are empty and want restocking.
talk:
  - What was the score in the Albion game?
  - who's refereeing on saturday
  - Garrity was suspended twice last season.
  - Is Elsie registered yet?
  - pitch 3 always was a bog
  - Show me the April fixtures.
  - Dynamo nearly withdrew in 2021.
  - how much is the fine for a late team sheet
  - I wonder whether bans really change anyone.
  - they rescheduled that match three times
  - carol had a good game i thought
  - When does player registration close?
