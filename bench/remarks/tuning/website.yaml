# Model-written and model-labelled.
tools:
  publish_page:
    summary: Publish a draft page
    does: add
    fields: {page: name}
    said:
      - publish the draft pricing page
      - put the about us live
      - Push Nell's landing page out.
      - Make the spring campaign visible to everyone.
      - The team page is proofread and visitors still can't see it.
      - the embargo lifted at nine so the announcement can go up
      - We signed off the new FAQ, it's ready for the public.
  pages.delete:
    summary: Delete a page
    does: remove
    fields: {page: name}
    said:
      - Delete the page for the 2021 conference.
      - get rid of /old-offers
      - Bin that lorem ipsum test page.
      - Axe the Partners section's landing page.
      - We don't sell fax machines now and their page has no reason to exist.
      - there are two contact pages and the second must go
      - everyone agreed the webinar page is dead weight
  createRedirect:
    summary: Create a URL redirect
    does: add
    fields: {from: text, to: text}
    said:
      - Create a redirect from /jobs to /careers.
      - 301 the old blog address to the new one
      - Bounce anyone who hits /sale over to the shop.
      - Point /help at the support centre.
      - The flyer says /summer and that's a 404, it should land on offers.
      - old bookmarks to /team ought to end up at about
      - google still sends people to the former pricing url instead of the new one
  media.upload:
    summary: Upload a file to the media library
    does: add
    fields: {file: name}
    said:
      - Upload hero.jpg to the media library.
      - put the new headshots in wordpress
      - Load the brochure PDF into the site's assets.
      - Get Arlo's video into the CMS.
      - The editors can't use the product shots while they're only on my laptop.
      - the library is missing the new logo file
      - Nell needs banner-2.png available in the image picker.
  update_seo_metadata:
    summary: Updates a page's search title and description
    does: change
    fields: {page: name, "title?": text, "description?": text}
    said:
      - update the search title of the home page to handmade oak tables
      - rewrite the meta description on pricing
      - Fix the snippet Google shows for Contact.
      - Work Bristol into the title tag.
      - In search results we come up as Untitled when it should be our name.
      - the blurb under our google listing still says 2023
      - The SEO agency wants free delivery in the shop page's description.
  AddMenuItem:
    summary: Add a link to the navigation menu
    does: add
    fields: {label: text, url: text}
    said:
      - add a careers link to the navigation menu
      - stick blog in the top bar
      - Put Pricing up in the header next to About.
      - Give the shop a spot in the nav.
      - Nobody finds the FAQ because it isn't in the menu.
      - we decided events gets its own tab along the top
      - Contact should be one click away in the main navigation.
  purge_cache:
    summary: Purge cached content from the CDN
    does: remove
    fields: {"path?": text}
    said:
      - Purge the CDN cache for /pricing.
      - flush cloudflare
      - Bust the cached stylesheet.
      - Clear out the edge copies of everything.
      - i fixed it an hour ago and visitors are still being served the old one
      - the cdn is hanging on to yesterday's home page
      - The origin has the right logo but Sydney gets a stale copy.
  comments.approve:
    summary: Approve a reader's comment
    does: change
    fields: {comment: code}
    said:
      - Approve comment 418.
      - let maureen's reply through
      - ok the ones waiting on the recipe post
      - Release that reader's question from moderation.
      - Jared's remark is harmless and ought to show under the article.
      - she's asking why her comment hasn't appeared and it's fine by me
      - The three held responses are all genuine, they can be seen.
unserved:
  - Publish my novel on Kindle.
  - delete arlo's user account
  - Create a discount code for 15 percent off.
  - Upload my run to Strava.
  - update the payment plugin
  - we need oat milk added to the office order
  - Purge the old rows from the orders table.
  - approve nell's holiday request
  - The firmware on the router needs updating.
  - Translate the pricing page into Italian.
  - crop hero.jpg to a square
  - the navigation menu should have a bigger font
  - Duplicate the landing page.
  - export the redirects as a spreadsheet
  - Maureen's comment deserves a reply from us saying thanks.
  - Print the About page.
  - Remove the redirect from /jobs.
  - blog shouldn't be in the top bar any more
  - Restore the conference page we deleted.
  - Comment 418 is abusive and has to be hidden again.
  - delete banner-2.png from the media library
  - Take Careers out of the menu.
  - Renew the domain before 9 May.
  - the site needs a cookie consent tool installed
  - Move us to a bigger hosting plan.
  - Our SSL certificate has expired and needs replacing.
talk:
  - When was the pricing page published?
  - nell deleted that ages ago
  - Where does /jobs redirect to?
  - How many comments are waiting?
  - i purged the cache this morning and it worked
  - what's the meta description on the home page
  - The menu looks good on a phone.
  - list the images uploaded in march
  - Search traffic rose eight percent.
  - I wonder if anyone reads the comments.
  - how long does the cdn keep things
  - Arlo approved those himself.
