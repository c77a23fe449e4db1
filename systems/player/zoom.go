package player

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
)

// slowedByZoom scales an Intent's turning, so that a magnified view moves across the screen no faster.
func slowedByZoom(asked c.Intent, zoom fixed.Num) c.Intent {
	asked.Turn = divided(asked.Turn, zoom)
	asked.Look = divided(asked.Look, zoom)
	asked.TurnRate = divided(asked.TurnRate, zoom)
	asked.LookRate = divided(asked.LookRate, zoom)
	return asked
}

func divided[T int8 | int16](value T, by fixed.Num) T {
	return T(int64(value) << fixed.Shift / int64(by))
}
