package systems

import c "ttyrant/components"

// Checkpoint returns the last one taken in the level.
func (s *Sim) Checkpoint() c.Checkpoint { return *s.console.checkpoint }

// EarnCheckpoint has one taken as soon as a seat stands safe.
func (k *Console) EarnCheckpoint(seat int) { k.checkpoint.DueTo = k.sim.Player(seat) }

// Rally gives every player the least health of a restart. The fallen get up at the checkpoint.
func (k *Console) Rally() {
	for seat := range k.sim.Seats() {
		e := k.sim.Player(seat)
		player, life := k.player.Of(e), k.life.Of(e)
		least := min(k.sim.tuning.RestartHealth, life.Full)
		if player.Absent {
			continue
		}
		if !life.Alive() {
			k.muster.ToCheckpoint(e)
		}
		life.Health = max(life.Health, least)
	}
	k.index.Update()
}

// GoOnFrom readies a checkpoint's world to follow an attempt that is over. The time, the deaths and
// the damage of that one still count, and its dice roll on, so that no fight is the same twice. Nobody comes back facing a wall.
func (k *Console) GoOnFrom(attempt *Sim) {
	k.Rally()
	k.clock.Tick, k.clock.Rand = attempt.clock.Tick, attempt.clock.Rand
	k.clock.TruceUntil = max(k.clock.TruceUntil, k.clock.After(k.sim.tuning.RestartProtection))
	for seat := range min(k.sim.Seats(), attempt.Seats()) {
		player := k.sim.Player(seat)
		tally, before := k.tally.Of(player), attempt.Tally(seat)
		tally.Time, tally.Deaths, tally.Blows, tally.DamageTaken = k.clock.Tick, before.Deaths, before.Blows, before.DamageTaken
		*k.velocity.Of(player) = c.Velocity{}
		if !k.player.Of(player).Absent {
			facing := k.facing.Of(player)
			facing.Angle = k.muster.OpenView(k.position.Of(player).Vec, facing.Angle)
		}
		k.SetGod(seat, attempt.console.God(seat))
		copy(k.sim.Seen(seat), attempt.Seen(seat))
	}
}
