(ns lockbench.knossos
  "Runs Knossos on lockbench's models and histories."
  (:require [knossos.competition :as competition]
            [knossos.model :as knossos]
            [lockbench.values :as values])
  (:import (dev.lockbench.linearizability.history Calls Operation Outcome)
           (dev.lockbench.linearizability.model Model Step$Next Step$Refused)
           (java.util List Map)))

(defrecord Wrapped [^Model model ^Object state]
  knossos.model.Model
  (step [_ op]
    (let [value (:value op)
          after (.step model state (if (instance? Operation value) value (values/operation op)))]
      (if (instance? Step$Next after)
        (Wrapped. model (.state ^Step$Next after))
        (knossos/inconsistent (.why ^Step$Refused after))))))

(defn wrap
  "One of lockbench's models as a Knossos model."
  ^Wrapped [^Model model]
  (Wrapped. model (.initial model)))

(defn- history
  "Each call gets a process of its own. Its value is the whole operation, because Knossos
  shows a model nothing but :f and :value. Failed calls did not happen, and are left out."
  ^List [^Model model ^Calls calls]
  (->> (for [call  (range (.size calls))
             :let  [outcome (.outcome calls call)]
             :when (not= Outcome/FAIL outcome)
             :let  [op {:process call
                        :f       (keyword (.f calls call))
                        :value   (.relevant model (.operation calls call))}]
             entry [[(.start calls call) (assoc op :type :invoke)]
                    [(.end calls call) (assoc op :type (if (= Outcome/OK outcome) :ok :info))]]]
         entry)
       (sort-by first)
       (mapv second)))

(defn analyse
  "Knossos's verdict, and for an invalid history the refused call and the states before it."
  ^Map [^Model model ^Calls calls ^Long millis]
  (let [result (competition/analysis (wrap model) (history model calls) {:time-limit millis})]
    {"valid"   (str (:valid? result))
     "cause"   (str (:cause result))
     "refused" (:process (:op result))
     "states"  (->> (apply concat (:configs result) (:final-paths result))
                    (map :model)
                    (filter #(instance? Wrapped %))
                    (map :state)
                    distinct)}))
