import { builtInEntries, builtInLists } from '../../../words/word-list';

// The answers and their order are part of the saved games' format.
const LINES = {
  Animals: `Tiger|A big cat with stripes
Elephant|It has a trunk
Giraffe|It has the longest neck
Penguin|A bird that swims in icy seas
Kangaroo|It hops, and has a pouch
Zebra|Like a horse with stripes
Octopus|It has eight arms
Rabbit|It has long ears, and hops
Camel|It has a hump
Spider|It spins a web
Turtle|It swims with a shell
Parrot|A bird that can talk
Sheep|It gives us wool
Squirrel|It hides nuts
Panda|A bear that eats bamboo
Snake|A reptile with no legs
Beaver|It builds dams
Butterfly|It was a caterpillar
Shark|A fish with sharp teeth
Horse|You ride it with a saddle`,
  Countries: `India|Home of the Taj Mahal
France|Its capital is Paris
Brazil|The biggest in South America
Canada|Its flag has a maple leaf
Egypt|The land of the pharaohs
Japan|Its capital is Tokyo
China|Home of the Great Wall
Italy|It is shaped like a boot
Kenya|Its capital is Nairobi
Mexico|The land of the Aztecs
Australia|Home of the koala
Spain|Its capital is Madrid
Greece|Home of the first Olympics
Germany|Its capital is Berlin
Norway|Its capital is Oslo
Peru|Home of Machu Picchu
Ireland|Its capital is Dublin
Thailand|Its capital is Bangkok
Portugal|Its capital is Lisbon
New Zealand|Home of the kiwi bird`,
  Fruits: `Apple|Crunchy, with a core
Banana|Long and yellow
Orange|It is also a colour
Lemon|Yellow and sour
Grape|It grows on a vine
Cherry|Small and red, with a stone
Mango|Tropical, with a big flat stone
Peach|It has fuzzy skin
Pineapple|It has a spiky crown
Strawberry|Red, with seeds outside
Watermelon|Big and green, and red inside
Coconut|Hard and hairy, from a palm
Pear|Thin on top, round below
Plum|Dried, it is a prune
Lime|Green and sour
Kiwi|Brown outside, green inside
Avocado|It makes guacamole
Blueberry|Tiny, and good in muffins
Olive|It is pressed for oil
Tomato|It makes ketchup`,
  Body: `Elbow|Where your arm bends
Heart|It pumps blood
Brain|You think with it
Tongue|You taste with it
Shoulder|The top of your arm
Finger|It can wear a ring
Ankle|It joins foot and leg
Teeth|You chew with them
Lungs|You breathe with them
Thumb|Hold it up for "good"
Knee|Where your leg bends
Nose|You smell with it
Skeleton|All of your bones
Stomach|Where your food goes
Wrist|It can wear a watch
Eyebrow|Raise it in surprise
Muscle|It makes you strong
Neck|It holds up your head
Skin|It covers all of you
Mouth|You smile with it`,
  School: `Pencil|You write with it
Teacher|The one who gives lessons
Ruler|It draws straight lines
Library|A room full of books
Scissors|They cut paper
Homework|You do it after school
Eraser|It rubs out mistakes
Globe|A round map
Crayon|A wax stick to draw with
Lunch|The midday meal
Playground|Where you run at break
Alphabet|From A to Z
Backpack|It carries your books
Computer|It has a screen and keys
History|Lessons about the past
Music|Lessons with songs
Science|Lessons with experiments
Friend|Someone you play with
Clock|It tells the time
Dictionary|A book of words`,
  Nature: `River|It flows to the sea
Volcano|A mountain with lava
Rainbow|An arch of colours
Forest|A place full of trees
Desert|Dry and sandy
Island|Land with water all around
Thunder|It follows lightning
Cloud|Rain falls from it
Flower|Bees visit it
Ocean|A very big sea
Planet|Earth is one
Winter|The coldest season
Cactus|A prickly plant
Glacier|A slow river of ice
Beach|Sand beside the sea
Acorn|The seed of an oak
Shadow|It follows you in the sun
Waterfall|Where a river drops
Valley|Low land between hills
Moon|It shines at night`,
};

builtInLists['fill-blanks'] = () => builtInEntries(LINES);
