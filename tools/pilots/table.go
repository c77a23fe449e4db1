package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	c "ttyrant/components"
)

// table prints each row as soon as it is known, and the notes at its end.
type table struct {
	out        io.Writer
	listDeaths bool
	notes      []string
	total      row
	rows       int
}

// row holds counts of runs, and means over them.
type row struct {
	runs, wins, finishes           int
	seconds, blows, damage, deaths float64
}

func (r *row) add(other row) {
	r.runs += other.runs
	r.wins += other.wins
	r.finishes += other.finishes
	r.seconds += other.seconds
	r.blows += other.blows
	r.damage += other.damage
	r.deaths += other.deaths
}

func (r row) String() string {
	return fmt.Sprintf("%d/%d | %d/%[2]d | %[4]d:%02d | %.1f | %.1f | %.1f",
		r.wins, r.runs, r.finishes, int(r.seconds)/60, int(r.seconds)%60, r.blows, r.damage, r.deaths)
}

func newTable(out io.Writer, listDeaths bool) *table {
	fmt.Fprintln(out, "| Level | Pilot | Wins | Finishes | Time | Blows | Damage | Deaths | Commonest | Longest lull |")
	fmt.Fprintln(out, strings.Repeat("|---", 10)+"|")
	return &table{out: out, listDeaths: listDeaths}
}

// add prints a row for each level among some runs.
func (t *table) add(pilot string, runs []run) {
	var levels []string
	byLevel := map[string][]run{}
	for _, r := range runs {
		if byLevel[r.level] == nil {
			levels = append(levels, r.level)
		}
		byLevel[r.level] = append(byLevel[r.level], r)
		t.note(pilot, r)
	}
	for _, level := range levels {
		runs := byLevel[level]
		means := average(runs)
		fmt.Fprintf(t.out, "| %s | %s | %v | %s | %s |\n", level, pilot, means, commonest(runs), longestLull(runs))
		t.total.add(means)
		t.rows++
	}
}

func (t *table) note(pilot string, r run) {
	which := fmt.Sprintf("- %s, %s, seed %d: ", r.level, pilot, r.seed)
	if t.listDeaths && len(r.deaths) > 0 {
		t.notes = append(t.notes, which+"killed by "+strings.Join(r.deaths, "; "))
	}
	if r.failure != "" {
		t.notes = append(t.notes, which+r.failure)
	}
}

// sum adds up the rows since the last sum.
func (t *table) sum(pilot string) {
	if t.rows > 1 {
		fmt.Fprintf(t.out, "| all | %s | %v | | |\n", pilot, t.total)
	}
	t.total, t.rows = row{}, 0
}

func (t *table) finish() {
	if len(t.notes) > 0 {
		fmt.Fprintf(t.out, "\n%s\n", strings.Join(t.notes, "\n"))
	}
}

func average(runs []run) row {
	means, count := row{runs: len(runs)}, float64(len(runs))
	for _, r := range runs {
		if r.failure == "" {
			means.finishes++
		}
		if r.failure == "" && len(r.deaths) == 0 {
			means.wins++
		}
		means.seconds += float64(r.time) / c.TicksPerSecond / count
		means.blows += float64(r.blows) / count
		means.damage += float64(r.damage) / count
		means.deaths += float64(len(r.deaths)) / count
	}
	return means
}

// commonest names the monster of which most died, and its share of all that did.
func commonest(runs []run) string {
	slain, all := map[string]int{}, 0
	for _, r := range runs {
		for id, count := range r.slain {
			slain[id] += count
			all += count
		}
	}
	if all == 0 {
		return "none"
	}
	most := slices.MaxFunc(slices.Sorted(maps.Keys(slain)), func(a, b string) int { return cmp.Compare(slain[a], slain[b]) })
	return fmt.Sprintf("%s, %d of %d", most, slain[most]/len(runs), all/len(runs))
}

func longestLull(runs []run) string {
	l := slices.MaxFunc(runs, func(a, b run) int { return cmp.Compare(a.lull.length, b.lull.length) }).lull
	return fmt.Sprintf("%d s, from %d, %d to %d, %d",
		l.length/c.TicksPerSecond, l.from.X.Floor(), l.from.Y.Floor(), l.to.X.Floor(), l.to.Y.Floor())
}
