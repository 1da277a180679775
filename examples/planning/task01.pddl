(define (problem task01) (:domain yard)
  (:objects a b c - crate p1 p2 p3 - place)
  (:init (idle) (on b p2) (on c b) (on a p3) (free p1) (free c) (free a))
  (:goal (and (on a p1) (on c p2) (on b p3))))
