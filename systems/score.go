package systems

// score keeps each player's tally: accuracy, damage taken, kills and streaks.
type score struct{ *World }

func (s score) Update() {
	for _, wound := range s.Wounds.All() {
		if tally := s.Tally.Of(wound.Victim); tally != nil && wound.Damage.Amount > 0 {
			tally.Blows++
			tally.DamageTaken += wound.Dealt
		}
		// However many bodies a shot and its children hit, it counts once.
		shot, player := s.Shot.Of(wound.Shot), s.Player.Of(wound.Owner)
		if shot == nil || player == nil || shot.Wild {
			continue
		}
		tally, bit := s.Tally.Of(wound.Owner), uint64(1)<<(uint32(shot.Number)%64)
		if tally.Shots-shot.Number < 64 && player.Credited&bit == 0 {
			player.Credited |= bit
			tally.Hits++
		}
	}
	for _, death := range s.Deaths.All() {
		if death.Kind.Monster == 0 || s.Origin.Of(death.Victim).Risen {
			continue
		}
		for _, player := range s.Players {
			s.Tally.Of(player).Kills++
		}
		if player := s.Player.Of(death.Owner); player != nil {
			player.Streak, player.StreakUntil = player.Streak+1, s.after(s.Tuning.Streak)
			tally := s.Tally.Of(death.Owner)
			tally.BestStreak = max(tally.BestStreak, player.Streak)
		}
	}
}
