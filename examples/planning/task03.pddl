(define (problem task03) (:domain yard)
  (:objects a b c - crate p1 p2 p3 - place)
  (:init (idle) (on c p1) (on b c) (on a p2) (free b) (free a) (free p3))
  (:goal (and (on c p2) (on b p3) (on a b))))
