package session

import (
	"fmt"
	"slices"

	"ttyrant/frontend/ui"
	"ttyrant/game"
	"ttyrant/internal/plural"
	"ttyrant/world/rules"
)

// tallyPage shows a won level's rank, and what made it. It has no items yet.
func tallyPage(s standing) page {
	tally, marks := s.Tally, s.Marks
	elapsed := game.ClockTime(tally.Time)
	if s.Par > 0 {
		elapsed += ", par " + game.ClockTime(s.Par)
	}
	accuracy := fmt.Sprintf("%.0f%%", 100*s.Accuracy.Float())
	if tally.Shots == 0 {
		accuracy = "no shot fired"
	}
	damage := "none"
	if tally.Blows > 0 {
		damage = fmt.Sprintf("%s, ♥ %d lost", plural.Count(int(tally.Blows), "blow"), tally.DamageTaken)
	}
	kills := fmt.Sprintf("%d / %d", tally.Kills, tally.Monsters)
	if tally.BestStreak > 1 {
		kills += fmt.Sprint(", streak ", tally.BestStreak)
	}
	meter := func(label, value string, mark game.Mark) ui.Meter {
		return ui.Meter{Label: label, Value: value, Part: mark.Points, Whole: mark.Most}
	}
	return page{Title: s.Level.Name + " cleared", Banner: "Rank " + s.Rank, Mood: ui.Proud, Width: 60, Badges: medalBadges(s.Medals), Meters: []ui.Meter{
		meter("Damage", damage, marks.Damage),
		meter("Time", elapsed, marks.Time),
		meter("Kills", kills, marks.Kills),
		meter("Accuracy", accuracy, marks.Accuracy),
		meter("Secrets", fmt.Sprintf("%d / %d", tally.Secrets, tally.AllSecrets), marks.Secrets),
		{Label: "Score", Value: nextGrade(s.grades, s.Points), Part: s.Points, Whole: game.MostPoints, Total: true},
	}}
}

// nextGrade says what the next better rank needs, or "" at the top.
func nextGrade(grades []rules.Grade, points int32) string {
	for _, grade := range slices.Backward(grades) {
		if needed := game.PointsFor(grade); needed > points {
			return fmt.Sprint(grade.Name, " needs ", needed)
		}
	}
	return ""
}

// medalBadges shows every medal, and lights those that are won.
func medalBadges(won []game.Medal) (badges []ui.Badge) {
	for _, medal := range game.Medals {
		badges = append(badges, ui.Badge{Text: string(medal), Lit: slices.Contains(won, medal)})
	}
	return badges
}
