# Model-written and model-labelled.
tools:
  campaigns_create:
    summary: Create an advertising campaign
    does: add
    fields: {name: text, "channel?": [search, social, display, video], "start_date?": date, "daily_budget?": money}
    said:
      - Create a search campaign called Autumn Boots, starting on 1 September.
      - set up a new campaign for the loyalty app at fifty a day
      - Can you make a video campaign for the launch?
      - Let's run some Facebook ads for the open day.
      - spin up a retargeting push for abandoned baskets
      - Put some paid promotion behind the new range.
      - We've agreed to advertise to students this term.
      - The Glasgow shop opens on the 8th and we haven't a single ad for it.
      - the client wants banners running for mother's day
      - New campaign, Black Friday.
      - Create Spring Sandals on social at £45 a day.
      - set up some google ads for the leeds opening
  campaigns_pause:
    summary: Pause a running campaign
    does: remove
    fields: {campaign: text}
    said:
      - Pause the Summer Sale campaign.
      - can you pause all the display ads
      - Please suspend the student campaign for now.
      - Put the YouTube spots on ice.
      - hit the brakes on retargeting
      - Let's go dark on paid social for a few days.
      - We're sold out of the boots and still paying to advertise them.
      - Given today's news, that jokey ad really shouldn't be showing.
      - The landing page for Spring Deals is down. >> Stop it until that's fixed.
      - brand ads, halt
      - Pause Autumn Boots.
      - Could you halt the TikTok ads?
  campaigns_resume:
    summary: Resume a paused campaign
    does: add
    fields: {campaign: text, "date?": date}
    said:
      - Resume the Summer Sale campaign.
      - unpause the display ads on monday
      - Could you restart the student campaign?
      - Fire retargeting back up.
      - get the youtube spots rolling again
      - Take the brand ads off hold.
      - The boots are back in stock, so their ads can carry on.
      - Legal has cleared the wording and there's no reason to stay paused.
      - we've been dark on social long enough
      - Spring Deals, back on.
      - Resume Black Friday on 20 November.
      - unpause the instagram promos please
  setCampaignBudget:
    summary: Sets a campaign's daily budget
    does: change
    fields: {campaign: text, amount: money}
    said:
      - Set the daily budget for Autumn Boots to 120 pounds.
      - change the search budget to seventy five a day
      - Can you update the spend on the video campaign?
      - Dial retargeting to forty bucks.
      - double what we're putting into instagram
      - Limit the brand ads to 200 daily.
      - Ninety a day is the most I can justify for display.
      - The student campaign runs out of money by lunchtime, it needs 150.
      - The client has approved 300 euros a day for the launch ads.
      - uh loyalty app, the spend, call it sixty, yeah sixty
      - Set Spring Deals to £80 a day.
      - Change the YouTube spend to 35 daily.
  Subscribe a member:
    summary: Add a subscriber to a mailing list
    does: add
    fields: {email: email, "list?": text}
    said:
      - Add thea@example.com to the newsletter list.
      - subscribe our new distributor to the trade mailing list
      - Can you put this customer on the VIP list?
      - Sign me up for the weekly offers.
      - opt him in to product updates
      - Pop her into Mailchimp, it's romy@example.com.
      - A woman at the stand said she'd love to get our emails.
      - Our new director should be receiving the newsletter too.
      - that journalist wants to be kept in the loop on press releases
      - cal@example.com, newsletter, add
      - Add ines@example.com to Trade News.
      - sign up hal@example.com for the weekly digest
  Unsubscribe a member:
    summary: Remove a subscriber from a mailing list
    does: remove
    fields: {email: email, "list?": text}
    said:
      - Unsubscribe bertil@example.com.
      - remove mrs quayle from the offers list
      - Please take me off your mailing list.
      - Opt that customer out of everything.
      - drop the old agency's address from the newsletter
      - Purge him from the VIP mailouts.
      - She's written in twice to say she's sick of our emails.
      - I never asked for these newsletters and I don't want them.
      - He's gone to work for a rival, so he shouldn't be getting the trade bulletin.
      - unsub ola@example.com
      - Remove otto@example.com from VIP.
      - Please take Mr Okafor off the weekly digest.
  sendNewsletter:
    summary: Send a newsletter to a list
    does: add
    fields: {newsletter: text, "list?": text, "send_at?": time}
    said:
      - Send the March newsletter to all subscribers.
      - send the trade bulletin at nine tomorrow
      - Can you mail this week's edition to the VIP list?
      - Push the button on the e-blast.
      - get the mailshot out to lapsed customers
      - Let the weekly digest fly.
      - The copy's signed off, so the newsletter is clear to go.
      - Our subscribers have to get the sale announcement before noon.
      - I've fixed the typo in the Easter mailer. >> Then everyone can have it.
      - mailer out, 3pm
      - Send the June bulletin to Trade at ten.
      - send issue 42 to the vips
  posts.publish:
    summary: Publish a post on social media
    does: add
    fields: {text: text, "network?": [instagram, facebook, linkedin, x], "date?": date}
    said:
      - Publish the award announcement on LinkedIn.
      - post on facebook that we're open late on thursday
      - Could you share the team photo on our socials?
      - Tweet that the sale ends at midnight.
      - chuck the unboxing reel up on insta
      - Give the volunteers a shout-out on our page.
      - Our followers ought to hear that the blue one's back.
      - We've just passed ten thousand customers, and that deserves a post.
      - the embargo's lifted so the teaser can go on the feed
      - Insta, new menu, today.
      - Publish the behind-the-scenes reel on Instagram on Friday.
      - Put "We're hiring!" up on LinkedIn.
talk:
  - How is the Summer Sale campaign doing?
  - what did we spend on search last month
  - Show me the open rate for the March newsletter.
  - List the campaigns that are paused.
  - check whether thea is subscribed
  - I'd love to know which post got the most shares.
  - Read me the subject line again.
  - compare instagram and facebook for me
  - Give me the cost per click on display.
  - I'm after last year's Black Friday figures.
  - Why did so many people unsubscribe in June?
  - We paused those ads on the 5th.
  - the newsletter went to eighteen thousand people
  - Romy posted the photo this morning.
  - I changed the budget on Friday and it's pacing nicely.
  - we picked up four hundred subscribers at the fair
  - The agency reckons video is the future.
  - Our competitor has launched a huge campaign on the buses.
  - Each lead cost us 6.20 in the first quarter.
  - the sale runs from the third to the tenth
  - I prefer the orange version of the banner.
  - Nobody reads long emails any more.
  - that tagline is growing on me
  - Tuesday mornings tend to be best for sending.
  - If clicks drop off we might pause it, but they're fine so far.
  - i keep wondering whether podcasts would work for us
  - Some day we'll be able to afford television.
  - The Christmas campaign is a conversation for another time.
  - How do I resume a campaign in the new interface?
  - is there a minimum daily budget
  - I'll post it from my own phone at the event.
  - i'll take him off the list by hand
  - Don't send it, I'm still editing.
  - Keep the ads running as they are.
  - the budget is eighty a day at the moment
  - Talk me through the funnel slide.
  - Who brought the doughnuts?
  - can we go back one slide
  - Well done on the award, by the way.
  - Let's give the others a minute to join.
unserved:
  - Delete yesterday's Instagram post.
  - recall the newsletter the link is broken
  - Pause our subscription to the stock photo site.
  - Create a landing page for the open day.
  - Add Romy as an admin on the analytics account.
  - set our profile picture to the new logo
  - Block that troll who keeps commenting.
  - Order two thousand flyers from the printer.
  - Create a discount code for 15% off, valid until 31 May.
  - pause the webinar recording
  - Could you resume the download of the product videos?
  - Set the website's default currency to euros.
  - Add a cookie banner to the shop.
  - remove the watermark from this stock photo
  - Send the Glasgow shop fifty window stickers.
  - Publish version 2.3 of the loyalty app to the App Store.
  - Rename the Autumn Boots campaign to Winter Boots.
  - export the vip mailing list as a csv
  - Please translate the March newsletter into French.
  - Can you pin the award post to the top of our page?
  - print the campaign results for thursday's board meeting
  - Proofread the trade bulletin before it goes anywhere.
  - Take down the LinkedIn post from 4 April.
  - unsend the easter mailer
  - Delete the Black Friday campaign for good, history and all.
  - Cancel tomorrow's 9 am newsletter send.
  - I'd like that tweet about the sale retracted.
  - Book a stand at the Birmingham trade show.
  - renew our domain for three years
  - Would you hire a photographer for the 8th?
  - Pay the influencer her £600.
  - trademark the new slogan
