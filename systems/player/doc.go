// Package player is the phase in which players decide: their Intents become a view, a velocity and a finger on a trigger.
package player
