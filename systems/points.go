package systems

import (
	c "ttyrant/components"
	"ttyrant/ecs"
	"ttyrant/ecs/fixed"
)

// Meal is a pickup with points, a pellet or a scare, taken by a player who keeps a score.
type Meal struct {
	Player ecs.Entity
	Pickup c.PickupID
	At     fixed.Vec
}

// eat queues a Meal if an item is one, and reports whether it was.
func (w *World) eat(player, item ecs.Entity) bool {
	if w.Score.Of(player) == nil || w.Points.Of(item) == nil && w.Pellet.Of(item) == nil && w.Scare.Of(item) == nil {
		return false
	}
	w.takeSupplies(player, item)
	w.Meals.Push(Meal{player, w.Kind.Of(item).Pickup, w.Position.Of(item).Vec})
	w.playFrom(w.Sound.Of(item).Pickup, player)
	return true
}

// points scores each meal. All but a pellet's are shown where they were won.
type points struct{ *World }

func (s points) Update() {
	for _, meal := range s.Meals.All() {
		if pickup := &s.Rules.Pickups[meal.Pickup]; pickup.Points != nil {
			s.award(meal.Player, pickup.Points.Amount, meal.At, pickup.Pellet == nil)
		}
	}
}

// award adds to a player's score, which may earn lives.
func (w *World) award(player ecs.Entity, amount int32, at fixed.Vec, shown bool) {
	const mostPoints, mostLives, shownFor = 999_999_999, 99, c.TicksPerSecond * 3 / 4
	score := w.Score.Of(player)
	was := score.Points
	score.Points = min(was+amount, mostPoints)
	if shown {
		score.Prize, score.PrizeAt, score.PrizeUntil = amount, at, w.after(shownFor)
	}
	if lives := w.Lives.Of(player); lives != nil && lives.Every > 0 && score.Points/lives.Every > was/lives.Every {
		score.Lives = min(score.Lives+score.Points/lives.Every-was/lives.Every, mostLives)
		w.playFrom(w.Tuning.Round.Cues.ExtraLife, player)
	}
}
