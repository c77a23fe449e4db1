package main

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strings"

	c "ttyrant/components"
	"ttyrant/content"
	"ttyrant/game/figures"
	"ttyrant/world/rules"
)

const guidePath = "docs/guide.md"

// guide returns the player's guide with its tables made anew.
func guide(path string) ([]byte, error) {
	page, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	pack, err := content.Load()
	if err != nil {
		return nil, err
	}
	return withTables(page, map[string][][]string{
		"weapons":      weaponRows(pack.Rules),
		"monsters":     monsterRows(pack.Rules),
		"pickups":      pickupRows(pack.Rules, "Pickup", false),
		"upgrades":     pickupRows(pack.Rules, "Upgrade", true),
		"difficulties": difficultyRows(pack.Rules),
	}), nil
}

// withTables makes anew the table after each "generated" comment of a page.
func withTables(page []byte, tables map[string][][]string) []byte {
	for name, rows := range tables {
		marker := "<!-- generated: " + name + " -->\n"
		table := marker
		for i, row := range rows {
			table += "| " + strings.Join(row, " | ") + " |\n"
			if i == 0 {
				table += strings.Repeat("|---", len(row)) + "|\n"
			}
		}
		page = regexp.MustCompile(marker+`(\|.*\n)*`).ReplaceAllLiteral(page, []byte(table))
	}
	return page
}

func short(number float64) string { return fmt.Sprintf("%.3g", number) }

func weaponRows(r *rules.Rules) [][]string {
	rows := [][]string{{"Key", "Weapon", "Damage", "Shots a second", "Magazine", "Reload", "Most spare", "Use"}}
	meter := figures.NewMeter(r)
	for _, weapon := range r.Weapons {
		if weapon.Slot == 0 {
			continue
		}
		damage := fmt.Sprint(meter.Shot(weapon.Shot), " ", r.Words[weapon.Damage.Type])
		if splash := weapon.Splash; splash != nil {
			damage += fmt.Sprintf(", and %d within %s", splash.Amount, short(splash.Radius.Float()))
		}
		cycle, ammo := weapon.Trigger.Cooldown.Seconds(), []string{"", "", ""}
		if a := weapon.Ammo; a != nil {
			ammo = []string{fmt.Sprint(a.Magazine), short(a.Reload.Seconds()) + " s", fmt.Sprint(a.ReserveCap)}
			if a.Magazine == 1 {
				cycle = max(cycle, a.Reload.Seconds())
			}
		}
		rows = append(rows, []string{
			fmt.Sprint(weapon.Slot), weapon.Name, damage, fmt.Sprintf("%.1f", 1/cycle), ammo[0], ammo[1], ammo[2], weapon.About,
		})
	}
	return rows
}

func monsterRows(r *rules.Rules) [][]string {
	rows := [][]string{{"Monster", "Health", "Hit", "Speed", "Resists", "How it fights"}}
	for _, monster := range r.Monsters {
		if monster.Chase == nil {
			continue
		}
		var resists []string
		for _, word := range cmp.Or(monster.Resist, &c.Resist{}) {
			if word != 0 {
				resists = append(resists, r.Words[word])
			}
		}
		rows = append(rows, []string{
			monster.Name, fmt.Sprint(monster.Health.Max), fmt.Sprint(cmp.Or(monster.Touch, &c.Touch{}).Amount),
			short(monster.Chase.Speed.Float()), strings.Join(resists, ", "), monster.About,
		})
	}
	return rows
}

func pickupRows(r *rules.Rules, heading string, upgrades bool) [][]string {
	rows := [][]string{{heading, "Effect"}}
	for _, pickup := range r.Pickups[1:] {
		if (pickup.Upgrade != nil) == upgrades {
			rows = append(rows, []string{pickup.Name, pickup.About})
		}
	}
	return rows
}

func difficultyRows(r *rules.Rules) [][]string {
	rows := [][]string{{"Difficulty", "Monster speed", "Monster health", "What changes"}}
	for _, difficulty := range r.Difficulties[1:] {
		rows = append(rows, []string{
			difficulty.Name, "×" + short(difficulty.Speed.Float()), "×" + short(difficulty.Health.Float()), difficulty.About,
		})
	}
	return rows
}
