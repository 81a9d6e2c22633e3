# Model-written and model-labelled.
tools:
  preheatOven:
    summary: Preheat the oven
    does: add
    fields: {"degrees?": number}
    said:
      - preheat the oven to two hundred
      - can you get the oven going
      - oven on one eighty fan
      - please make hot the oven for pizza
      - warm the cooker up orla
      - i need the oven at four twenty five
      - fire up the neff
      - heat the oven would you
      - i want the oven ready for the roast
      - the scones are about to go in and the oven is stone cold
      - gas mark six please
      - preheat the neff to two twenty
      - Heat the cooker to 190 for the lasagne.
  ovenOff:
    summary: Turn off the oven
    does: remove
    fields: {}
    said:
      - turn the oven off
      - orla switch off the cooker
      - please close the oven heat it is finish
      - kill the oven
      - could you shut the stove down
      - oven off
      - i want the baking stopped now
      - cut the heat on the roast
      - the pie is out so we're done with the oven
      - don't keep the oven running
      - oops i left the oven on
      - turn off the neff
      - could you switch the cooker off
  kettle_boil:
    summary: Boil the kettle
    does: add
    fields: {}
    said:
      - boil the kettle
      - kettle on
      - can you heat some water for tea
      - stick the kettle on love
      - please i need boiling water
      - flick the jug on
      - reboil it bexo
      - get some water boiling for my noodles
      - i'd like the kettle started
      - i'm gasping for a cuppa
      - time for a pot of tea
      - boil the russell hobbs
      - boil some water for two mugs please
  coffee.brew:
    summary: Brew a coffee
    does: add
    fields: {"style?": [espresso, americano, latte, filter], "cups?": number}
    said:
      - brew two cups of filter
      - make me a flat white
      - can i have an espresso
      - run the nespresso
      - please prepare one coffee with milk
      - i would like a strong americano orla
      - pull me a double shot
      - get a pot of joe going
      - latte please
      - i need caffeine right now
      - another cappuccino would go down nicely
      - brew two americanos
      - make dad an espresso
  hood_start:
    summary: Start the extractor fan
    does: add
    fields: {"speed?": number}
    said:
      - start the extractor
      - put the hood on three
      - can you turn on the fan over the hob
      - suck this steam out
      - please open the kitchen exhaust fan
      - i need the vent running
      - bexo clear the smoke
      - get rid of this frying smell
      - cooker hood on
      - it's getting really smoky in here
      - the whole kitchen reeks of fish
      - start the cooker hood on two
      - can you run the hob vent
  hood_stop:
    summary: Stop the extractor fan
    does: remove
    fields: {}
    said:
      - stop the extractor
      - switch the hood off please
      - could you shut off the vent
      - fan off orla
      - i want that exhaust thing stopped
      - make the fan to stop
      - cut the extraction
      - don't run the hood any longer
      - enough with the fan
      - smoke's gone so the fan can rest
      - turn that blower off
      - Stop the cooker hood.
      - turn the hob vent off please
  saveRecipe:
    summary: Save a recipe
    does: add
    fields: {recipe: text}
    said:
      - save this dal recipe
      - bookmark the lemon tart
      - can you keep that one in my cookbook
      - add shakshuka to my recipes
      - please remember this way of making rice
      - i'd like to hang on to the soup recipe
      - file the brownies under desserts
      - pin the goulash bexo
      - that curry's a keeper
      - don't lose this recipe
      - one for my recipe box
      - save nigella's chocolate cake
      - keep the mushroom risotto in my cookbook
talk:
  - is the oven still on
  - how hot is the oven now
  - has the kettle boiled
  - check whether the extractor is running
  - show me my saved recipes
  - read me the next step
  - tell me how long to boil an egg
  - list the coffees this machine can make
  - i want to know if rice can be reheated
  - find a recipe with leeks
  - oven temperature for salmon
  - cups to grams flour
  - what can i use instead of buttermilk
  - how do i make a flat white
  - can you tell me when the hood filter was changed
  - how much water is in the kettle orla
  - did i save the goulash
  - give me the ingredients for pesto
  - please explain what blanching means
  - i need to know how many coffees i've had
  - look up a wine that goes with lamb
  - easy vegetarian dinners
  - what speed is the fan on
  - who invented the microwave
  - where does saffron come from
  - capital of mongolia
  - how tall is kilimanjaro
  - why do onions make you cry
  - spell mozzarella
  - what's a third of seven hundred
  - that smells wonderful
  - my gran never measured anything
  - i burnt the toast again this morning
  - we had a lovely lunch at my sister's
  - i'll stir it myself
  - thanks bexo
  - do you ever get hungry
  - the kids actually ate their broccoli
  - this oven was here when we moved in
  - i used to drink six coffees a day
  - what a long day
  - leave the oven as it is
  - describe the taste of tamarind
  - hello orla are you there
  - my husband turned the fan off already
unserved:
  - stop boiling the kettle
  - delete the brownie recipe
  - defrost the mince in the microwave
  - make some ice cubes
  - order me a new frying pan
  - slow cooker on low please
  - preheat the air fryer to one ninety
  - turn off the slow cooker
  - can you boil four eggs in the egg cooker
  - brew twenty litres of pale ale
  - start the dishwasher please
  - stop the blender
  - Save Aunt Jo's phone number.
  - warm the plates in the warming drawer
  - put the child lock on the oven
  - descale the kettle
  - could you order a kilo of coffee beans
  - buy a new filter for the extractor fan
  - Print the lemon tart recipe.
  - email the dal recipe to priya
  - cancel that latte
  - switch the kettle off before it boils
  - unsave the goulash please
  - Stop the espresso, there's no cup under it!
  - take shakshuka out of my cookbook
  - set a timer for twelve minutes
  - orla weigh out 250 grams of flour
  - toast two slices on number three
  - i'd like the knives sent for sharpening on friday
  - would you put the fridge on holiday mode
