import { builtInEntries, builtInLists } from '../../../words/word-list';

// The answers and their order are part of the saved games' format.
const LINES = {
  Sayings: `Practice makes perfect|Keep trying to get better
Better late than never|At least you came
A piece of cake|Very easy
Once in a blue moon|Hardly ever
Under the weather|Feeling ill
Break the ice|Get new friends talking
Time flies|The hours pass so fast
Spill the beans|Tell the secret
Hold your horses|Wait a moment
Over the moon|Very happy
Raining cats and dogs|Very wet weather
Look before you leap|Think first`,
  Nature: `Autumn leaves|They turn red and fall
Coral reef|A bright home for fish
Thunder and lightning|A storm's bang and flash
Polar bear cub|A white baby on the ice
Busy honey bees|They work in a hive
Tropical rainforest|Hot, wet and full of trees
Spider web|A silk trap for flies
Desert island|Sand with sea all around
Mountain peak|The top of a long climb
Blue whale|The biggest animal
Bird's nest|A home made of twigs
Double rainbow|Two arches in the sky`,
  Science: `The solar system|The Sun and its planets
Shooting star|Make a wish on it
Space station|Where astronauts live
Dinosaur fossil|Very old bones in rock
Magnifying glass|It makes things look big
The water cycle|From sea to cloud to rain
Northern lights|A green glow in the night sky
Speed of light|Nothing goes faster
Food chain|Who eats what
The Milky Way|Our galaxy
Wind power|Energy from moving air
The five senses|Smell is one of them`,
  Food: `Birthday cake|It has candles on top
Scrambled eggs|Stirred in a pan for breakfast
Hot chocolate|A sweet winter drink
Fruit salad|A bowl of sweet pieces
Ice cream cone|Lick it before it melts
Vegetable soup|Eat it hot, with a spoon
Peanut butter|A nutty spread
Corn on the cob|Yellow rows to nibble
Orange juice|Squeezed for breakfast
Baked potato|Cooked in its skin
Cheese sandwich|Lunch between two slices
Strawberry jam|Red, and sweet on toast`,
  'School and play': `Hide and seek|Count, then go looking
Pencil sharpener|It makes a good point
Library book|Read it and bring it back
Jigsaw puzzle|A picture in pieces
Summer holidays|The longest break
Treasure hunt|Follow the map to a prize
Paper airplane|Fold it and let it fly
Once upon a time|How a story starts
Musical chairs|Sit when the song stops
Times tables|Six sevens, and so on
Roller coaster|A ride with loops
Flying a kite|Fun on a windy day`,
};

builtInLists['wheel-of-fortune'] = () => builtInEntries(LINES);
