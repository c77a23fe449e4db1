// Package level is where bodies meet the level: its floor, doors, switches, pickups, signals and waves.
package level
