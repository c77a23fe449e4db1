package frame

import (
	c "ttyrant/components"
	"ttyrant/world/grid"
	"ttyrant/world/rules"
)

// absentSprites returns those of the monsters that a level neither holds nor sends in waves, and that nothing
// summons. They are the largest sprites, and are not worth decoding until one is seen.
func absentSprites(content *rules.Rules, level *grid.Level) map[c.SpriteID]bool {
	present := content.Summonable()
	for _, thing := range level.Things {
		present[thing.Monster] = true
	}
	if level.Waves != nil {
		for _, id := range level.Waves.Monsters {
			present[id] = true
		}
	}
	absent := map[c.SpriteID]bool{}
	for id := range content.Monsters {
		absent[content.Monsters[id].Look.Sprite] = true
	}
	for id := range content.Monsters {
		if present[c.MonsterID(id)] {
			delete(absent, content.Monsters[id].Look.Sprite)
		}
	}
	return absent
}

// expect has the raycaster decode in advance only what each level may show.
func (r *Renderer) expect(content *rules.Rules) {
	r.raycaster.Absent = func(level *grid.Level) map[c.SpriteID]bool { return absentSprites(content, level) }
}
