/** Twenty words with sentence clues. */
export const SCIENCE = `habitat|The natural home of an animal or a plant.
predator|An animal that hunts other animals for its food.
camouflage|Colours or patterns that help an animal to hide.
migrate|To travel a long way when the seasons change.
hibernate|To sleep through the coldest months of winter.
nocturnal|Awake and busy at night, and asleep during the day.
herbivore|A creature that eats only leaves, grass and fruit.
carnivore|A creature whose meals are mostly made of meat.
mammal|It has fur or hair and feeds its babies on milk.
reptile|It has dry scales and lays its eggs on land.
amphibian|It starts life in water and later breathes air.
skeleton|The frame of bones that holds your body up.
pollen|Yellow dust that bees carry from flower to flower.
germinate|What a seed does when it first begins to grow.
evaporate|What a puddle does on a hot and sunny afternoon.
glacier|A huge river of ice that moves very slowly downhill.
volcano|A mountain that can throw out lava, ash and gas.
fossil|The shape of an ancient living thing, kept in rock.
extinct|No longer alive anywhere in the whole world.
recycle|To turn used paper, glass or metal into something new.`
  .split('\n')
  .map((line) => line.split('|'))
  .map(([answer, clue]) => ({ answer, clue }));
