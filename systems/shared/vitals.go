package shared

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/world/rules"
)

// Vitals keeps bodies' full health in line with their data and the difficulty.
type Vitals struct {
	ecs.Helper
	mortals    ecs.Filter[c.Life]
	health     ecs.Read[c.Health]
	kind       ecs.Read[c.Kind]
	life       ecs.Write[c.Life]
	difficulty *rules.Difficulty
}

// Rescale works out each body's full health again. A body keeps its share of it.
func (v *Vitals) Rescale() {
	for q := v.mortals.Query(); q.Next(); {
		life := v.life.At(q)
		full := v.difficulty.FullHealth(*v.kind.At(q), v.health.At(q))
		if was := int64(life.Full); was > 0 {
			life.Health = int32((int64(life.Health)*int64(full) + was - 1) / was)
		} else {
			life.Health = full
		}
		life.Full = full
	}
}
