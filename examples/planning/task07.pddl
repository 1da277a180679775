(define (problem task07) (:domain yard)
  (:objects a b c d e - crate p1 p2 p3 - place)
  (:init (idle) (on b p1) (on d p2) (on e p3) (on a e) (on c a) (free b) (free d) (free c))
  (:goal (and (on a p1) (on e a) (on b p2) (on d b) (on c p3))))
