package game

import (
	c "ttyrant/components"
	"ttyrant/ecs/fixed"
	"ttyrant/world/rules"
)

// MostPoints is the score of a perfect level.
const MostPoints = 100

// Result is how well a level was played.
type Result struct {
	Tally c.Tally
	Par   c.Ticks
	// Accuracy runs from 0 to 1.
	Accuracy fixed.Num
	Marks    Marks
	// Points is the sum of the Marks, and Rank the grade that it earns.
	Points int32
	Rank   string
	Medals []Medal
}

// Marks are the parts of a score.
type Marks struct{ Damage, Time, Kills, Secrets, Accuracy Mark }

// Mark is the points earned, of the most that could be. Most is 0 for what does not count in a level.
type Mark struct{ Points, Most int32 }

// Medal is a feat in one level. The names are stored with personal bests.
type Medal string

// The medals.
const (
	UnderPar   Medal = "par"
	AllKills   Medal = "kills"
	AllSecrets Medal = "secrets"
	Unhurt     Medal = "unhurt"
)

// Medals lists them all.
var Medals = []Medal{UnderPar, AllKills, AllSecrets, Unhurt}

// Result grades a seat's play of the level so far.
func (g *Game) Result(seat int) Result {
	return Grade(&g.Tuning().Rank, g.sim.Tally(seat), g.Level().Par)
}

// Grade returns what a tally earns. A par of 0 is none.
func Grade(rank *rules.Rank, tally c.Tally, par c.Ticks) Result {
	// Accuracy is 0 until a shot is fired, or running past everything would count as perfect aim.
	result := Result{Tally: tally, Par: par, Accuracy: share(tally.Hits, max(tally.Shots, 1))}
	result.mark(rank)
	result.Rank = gradeOf(rank, result.Points)
	earned := map[Medal]bool{
		UnderPar:   par == 0 || tally.Time <= par,
		AllKills:   tally.Kills >= tally.Monsters,
		AllSecrets: tally.Secrets >= tally.AllSecrets,
		Unhurt:     tally.Blows == 0,
	}
	for _, medal := range Medals {
		if earned[medal] {
			result.Medals = append(result.Medals, medal)
		}
	}
	return result
}

// mark gives accuracy its share of the points, and divides the rest by weight among the parts that the level has.
func (r *Result) mark(rank *rules.Rank) {
	tally := &r.Tally
	parts := []struct {
		mark   *Mark
		weight int32
		earned fixed.Num
	}{
		{&r.Marks.Damage, rank.Damage, share(rank.Blows, rank.Blows+tally.Blows)},
		{&r.Marks.Time, weightIf(r.Par > 0, rank.Time), share(int32(r.Par), int32(tally.Time))},
		{&r.Marks.Kills, weightIf(tally.Monsters > 0, rank.Kills), share(tally.Kills, tally.Monsters)},
		{&r.Marks.Secrets, weightIf(tally.AllSecrets > 0, rank.Secrets), share(tally.Secrets, tally.AllSecrets)},
	}
	var weights int32
	for _, part := range parts {
		weights += part.weight
	}
	forAccuracy := pointsOf(rank.Accuracy, MostPoints)
	if weights == 0 {
		forAccuracy = MostPoints
	}
	r.award(&r.Marks.Accuracy, forAccuracy, r.Accuracy)
	left := MostPoints - forAccuracy
	for _, part := range parts {
		if part.weight > 0 {
			most := pointsOf(share(part.weight, weights), left)
			r.award(part.mark, most, part.earned)
			left -= most
			weights -= part.weight
		}
	}
}

func (r *Result) award(mark *Mark, most int32, earned fixed.Num) {
	*mark = Mark{Points: pointsOf(earned, most), Most: most}
	r.Points += mark.Points
}

func weightIf(counts bool, weight int32) int32 {
	if !counts {
		return 0
	}
	return weight
}

// PointsFor returns the least score that earns a grade.
func PointsFor(grade rules.Grade) int32 { return pointsOf(grade.From, MostPoints) }

func gradeOf(rank *rules.Rank, points int32) string {
	for _, grade := range rank.Grades {
		if points >= PointsFor(grade) {
			return grade.Name
		}
	}
	return ""
}

// pointsOf returns a share of some points, to the nearest.
func pointsOf(share fixed.Num, points int32) int32 {
	return int32((int64(share)*int64(points) + int64(fixed.Half)) >> fixed.Shift)
}

// share returns part/whole, up to 1. Nothing was missed where there was nothing to miss.
func share(part, whole int32) fixed.Num {
	if part >= whole {
		return fixed.One
	}
	return fixed.Ratio(int(part), int(whole))
}
